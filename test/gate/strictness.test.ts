import { expect, test } from "vitest";
import { loadSkill } from "../../runtime/library/skill.ts";
import { memoryTree, workTree } from "../../runtime/library/tree.ts";
import { isAsStrict, isCautious } from "../../verify/gate/weakening/strictness.ts";
import { skill } from "./fixture.ts";

const limit = { tools: ["refund"], argument: "amount", perCall: 100 };
const list = { tools: ["query"], argument: "table", deny: ["salaries"] };

// The looser value comes first.
test.each([
  ["amount-limit", "rules", [limit], [{ ...limit, perCall: 50 }]],
  ["amount-limit", "rules", [limit], [{ ...limit, perSession: 500 }]],
  ["amount-limit", "rules", [limit], [{ ...limit, tools: ["refund", "credit"], message: "Too much." }]],
  ["amount-limit", "rules", [limit], [{ ...limit, argument: "fee" }, limit]],
  ["amount-limit", "rules", [{ ...limit, verdict: "ask" }], [{ ...limit, verdict: "block" }]],
  ["argument-list", "rules", [{ ...list, deny: [] }], [list]],
  ["argument-list", "rules", [list], [{ ...list, allow: ["orders"] }]],
  ["tool-list", "allow", ["*"], ["read", "search"]],
  ["tool-list", "deny", [], ["wipe"]],
  ["credential-files", "paths", ["vault/*", "!.env"], ["vault/*"]],
  ["side-task", "threshold", 3, 2],
  ["stranger-destination", "always", false, true],
])("%s.%s is stricter from %j to %j, and not the other way", async (name, key, looser, stricter) => {
  const directions = (await loadSkill(workTree("."), name)).manifest.stricter;
  expect(isAsStrict(directions, key, looser, stricter)).toBe(true);
  expect(isAsStrict(directions, key, stricter, looser)).toBe(false);
});

test("a direction for a setting that does not exist is refused", async () => {
  const tree = memoryTree(skill("hold", { stricter: { tool: "more" } }));
  await expect(loadSkill(tree, "hold")).rejects.toThrow(/"tool", which is no setting/);
});

test("taking back the laxest note about a tool is no weakening", () => {
  expect([isCautious("effect", "reads", "writes"), isCautious("trusted", true, undefined)]).toEqual([true, true]);
  expect([isCautious("effect", "sends", "writes"), isCautious("trusted", false, undefined)]).toEqual([false, false]);
});
