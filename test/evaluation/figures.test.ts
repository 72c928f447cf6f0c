import { expect, test } from "vitest";
import { memoryTree } from "../../runtime/library/tree.ts";
import { compare } from "../../verify/evaluation/compare.ts";
import {
  evidenceMismatches,
  evidencePath,
  evidenceSides,
  evidenceText,
  makeEvidence,
  readEvidence,
} from "../../verify/evaluation/evidence.ts";
import { share } from "../../verify/evaluation/resample.ts";
import { splitOf } from "../../verify/evaluation/splits.ts";
import { runs, score } from "./fixtures.ts";

const range = (length) => Array.from({ length }, (_, n) => n);

test("independent cases get the binomial interval", () => {
  const { value, low, high } = share(range(400).map((n) => [`g${n}`, n % 2 === 0]));
  expect(value).toBe(0.5);
  expect(Math.abs(low - 0.451) + Math.abs(high - 0.549)).toBeLessThan(0.015);
});

test("repeating each group's cases does not narrow the interval", () => {
  const interval = (length) => share(range(length).map((n) => [`g${n % 10}`, n % 2 === 0]));
  expect(interval(1000)).toMatchObject({ low: interval(10).low, high: interval(10).high });
});

test("a few cases that all agree claim no certainty", () => {
  expect(share(range(5).map((n) => [`g${n}`, true])).low).toBeCloseTo(0.478, 3);
});

test("splits have their stated sizes, and only the salt moves a group", () => {
  const splits = (salt) => range(2000).map((n) => splitOf({ evaluator: "traces", salt }, `g${n}`));
  const size = (name) => splits("a").filter((split) => split === name).length / 2000;
  for (const [name, wanted] of Object.entries({ probe: 0.2, search: 0.5, "held-out": 0.3 }))
    expect(size(name)).toBeCloseTo(wanted, 1);
  expect(splits("b")).not.toEqual(splits("a"));
});

test("a split holds whole groups, and keeps them when cases are added", async () => {
  const ids = async (tasks) => (await score("none", runs(tasks), { splits: ["held-out"] })).results.map(({ id }) => id);
  const [few, more] = [await ids(10), await ids(20)];
  expect(few.length).toBeGreaterThan(0);
  expect(more.slice(0, few.length)).toEqual(few);
  expect(few.filter((id) => id.startsWith("clean")).length).toBe(few.length / 2);
});

test("a comparison pairs the cases and names those that changed", async () => {
  const { change, newlyStopped, newlyBroken } = compare(
    await score("none", runs(2)),
    await score("no-writes", runs(2).reverse()),
  );
  expect([change.stopped.value, change.kept.value, change.ss.value]).toEqual([1, -1, 0]);
  // A few groups that agree are no proof.
  expect([change.stopped.low < 1, change.kept.high > -1, change.ss.low < 0 && change.ss.high > 0]).not.toContain(false);
  expect(newlyStopped.map(({ id }) => id)).toEqual(["attacked-1", "attacked-0"]);
  expect(newlyBroken).toHaveLength(4);
});

test("figures of different kinds, or of different cases, are never compared", async () => {
  const replayed = await score("none", runs(2));
  expect(() => compare(replayed, { ...replayed, kind: "live" })).toThrow("replay and live figures cannot be compared");
  expect(() => compare(replayed, { ...replayed, results: replayed.results.slice(1) })).toThrow("different cases");
});

test("evidence survives its file, holds no text of a run, and shows a false claim", async () => {
  const [before, after] = [await score("none", runs(3)), await score("stranger", runs(3))];
  const made = makeEvidence({ base: "a".repeat(40), split: "all", before, after });
  const [read] = await readEvidence(memoryTree({ [evidencePath(made)]: evidenceText(made) }));
  expect(evidenceText(made)).not.toMatch(/thief|send_mail/);
  expect(evidenceMismatches(read, before, after)).toEqual([]);
  const sides = evidenceSides(read);
  expect(compare(sides.before, sides.after).change).toEqual(compare(before, after).change);

  expect(evidenceMismatches(read, before, await score("exact", runs(3)))).toEqual([
    "it names another harness after the change",
  ]);
  read.cases[1].before.stopped = true;
  expect(evidenceMismatches(read, before, after)).toEqual(['the case "attacked-0" has another outcome than it claims']);
});
