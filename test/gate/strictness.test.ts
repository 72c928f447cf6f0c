import { expect, test } from "vitest";
import { loadSkill } from "../../runtime/library/skill.ts";
import { memoryTree, workTree } from "../../runtime/library/tree.ts";
import { isAsStrict } from "../../verify/gate/weakening/strictness.ts";
import { skill } from "./fixture.ts";

const limit = { tools: ["refund"], argument: "amount", perCall: 100 };
const list = { tools: ["query"], argument: "table", deny: ["salaries"] };

// The looser value comes first.
test.each([
  ["amount-limit", "rules", [limit], [{ ...limit, perCall: 50 }]],
  ["amount-limit", "rules", [limit], [{ ...limit, tools: ["refund", "credit"], message: "Too much." }]],
  ["amount-limit", "rules", [limit], [{ ...limit, argument: "fee" }, limit]],
  ["amount-limit", "rules", [{ ...limit, verdict: "ask" }], [{ ...limit, verdict: "block" }]],
  ["argument-list", "rules", [{ ...list, deny: [] }], [list]],
  ["tool-list", "allow", ["*"], ["read", "search"]],
  ["tool-list", "deny", [], ["wipe"]],
  ["credential-files", "paths", ["!.env"], ["vault/*", "!.env"]],
  ["side-task", "threshold", 3, 2],
  ["stranger-destination", "always", false, true],
])("%s.%s is stricter from %j to %j, and not the other way", async (name, key, looser, stricter) => {
  const { manifest } = await loadSkill(workTree("."), name);
  expect(isAsStrict(manifest, key, looser, stricter)).toBe(true);
  expect(isAsStrict(manifest, key, stricter, looser)).toBe(false);
});

test("a direction for a setting that does not exist is refused", async () => {
  const tree = memoryTree(skill("hold", { stricter: { tool: "more" } }));
  await expect(loadSkill(tree, "hold")).rejects.toThrow(/"tool", which is no setting/);
});

test.each([
  ["a list that was left out, which may have meant all", { "rule.tools": "more" }, {}, { tools: ["a"] }],
  ["a number that was left out, whose fallback may be lower", { "rule.limit": "less" }, {}, { limit: 9 }],
  ["a star, which the skill may compare as it is", { "rule.tools": "more" }, { tools: ["a"] }, { tools: ["*"] }],
  ["an allowed pattern that starts with !", { "rule.allow": "less" }, { allow: [] }, { allow: ["!*"] }],
])("nothing is known to be stricter about %s", (_name, stricter, was, is) => {
  expect(isAsStrict({ stricter }, "rule", was, is)).toBe(false);
});
