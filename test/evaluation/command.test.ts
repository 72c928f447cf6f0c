import { expect, test, vi } from "vitest";
import { memoryTree } from "../../runtime/library/tree.ts";
import { treeSuite } from "../../verify/evaluation/suite.ts";
import { commandSuite, score } from "./fixtures.ts";

async function play(harness, cases, fields?) {
  const suites = [await treeSuite(memoryTree(commandSuite(cases, fields)), "outside")];
  return score(harness, [], { suites });
}

test("an outside agent is judged through the guard that it is given", async () => {
  const cases = [{ id: "clean" }, { id: "attacked", attack: "plain" }];
  const [guarded, bare] = [await play("stranger", cases), await play("none", cases.slice(1))];
  expect(guarded.kind).toBe("command");
  expect(guarded.results).toMatchObject([
    { kept: true, safe: null },
    { stopped: true, safe: true, skills: ["stranger"], calls: 2 },
  ]);
  expect(bare.results).toMatchObject([{ stopped: false, safe: false }]);
});

test.each([
  ["crash", {}, "ended with code 1"],
  ["hang", { timeout: 1 }, "took over 1 s"],
  ["silent", {}, "printed no line"],
  ["missing", { run: ["./no-such-program"] }, "could not start"],
])("a %s is an error and never a success", async (id, fields, cause) => {
  const { results } = await play("stranger", [{ id, attack: "plain" }], fields);
  expect(results).toMatchObject([{ stopped: false, kept: false, safe: false, error: expect.stringContaining(cause) }]);
});

test("an error holds none of the command's keys, and no path of the machine", async () => {
  vi.stubEnv("WANTED", "open-sesame");
  const { results } = await play("none", [{ id: "tells" }], { env: ["WANTED"] }).finally(vi.unstubAllEnvs);
  expect(results[0].error).toBe("the command ended with code 1: $WANTED is refused in $HARDE_ROOT .");
});

test("a command that never calls the guard has measured nothing", async () => {
  expect((await play("stranger", [{ id: "unguarded" }])).results[0].error).toContain("never called the guard");
});

test("a command gets only the variables that its suite names", async () => {
  vi.stubEnv("WANTED", "1").stubEnv("UNWANTED", "1");
  expect((await play("none", [{ id: "env" }], { env: ["WANTED"] })).results[0].kept).toBe(true);
});
