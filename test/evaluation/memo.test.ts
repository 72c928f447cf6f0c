import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { sharedSandbox } from "../../runtime/sandbox/sandbox.ts";
import { evaluate } from "../../verify/evaluation/evaluate.ts";
import { createMemo } from "../../verify/evaluation/memo.ts";
import { memorySuite } from "../../verify/evaluation/suite.ts";
import { skillFiles } from "../support/library.ts";
import { libraryWith, runs } from "./fixtures.ts";

/** Each depends on something that an earlier decision, or the harness, changes. */
const FOLLOWERS = {
  counter: `(_call, { facts }) => (facts.counts().allowed === 1 ? block("second " + facts.counts().refused) : allow())`,
  tally: `(_call, { facts }) => (facts.counts().allowed > 1 ? ask("third") : allow())`,
  first: `(call) => (call.id === "c1" ? block("first") : allow())`,
  keeper: `(call, { store }) => (store.get("seen") ? block("again") : (call.id === "c2" && store.set("seen", 1), allow()))`,
  wary: `(_call, { facts }) => (facts.trust().user ? allow() : block("a stranger"))`,
  tracer: `(_call, { facts }) => (facts.origins().length ? escalate(JSON.stringify([facts.origins(), facts.request()])) : allow())`,
};
const files = Object.assign({}, ...Object.entries(FOLLOWERS).map(([name, code]) => skillFiles(name, "trigger", code)));
const libraryOf = (harness) => libraryWith({ ...files, "library/harnesses/stranger.yaml": JSON.stringify(harness) });
const suites = [memorySuite("runs", runs(1))];

test("a memo changes no result, whichever harnesses came before", async () => {
  const names = [...Object.keys(FOLLOWERS), "stranger", "broken", "exact", "address", "greedy", "nudge"];
  const harnesses = fc.record({ add: fc.subarray(names, { maxLength: 3 }), trust: fc.record({ user: fc.boolean() }) });
  const memo = createMemo();
  for (const [harness, hideRequest] of fc.sample(fc.tuple(harnesses, fc.boolean()), { seed: 7, numRuns: 80 })) {
    const options = { library: await libraryOf(harness), suites, hideRequest, trajectories: true, workers: 1 };
    expect((await evaluate({ ...options, memo })).results).toEqual((await evaluate(options)).results);
  }
});

test("with a memo, only the skill that is new runs", async () => {
  const memo = createMemo();
  await evaluate({ library: await libraryOf({ add: ["stranger", "exact"] }), suites, memo });
  const spy = vi.spyOn(sharedSandbox, "run");
  onTestFinished(() => spy.mockRestore());
  await evaluate({ library: await libraryOf({ add: ["stranger", "exact", "wary"] }), suites, memo });
  expect(new Set(spy.mock.calls.map(([{ skill }]) => skill.manifest.name))).toEqual(new Set(["wary"]));
});
