/** One rule, as a sandboxed trigger and as a preparsed Cedar policy: no payment over 100. */
import assert from "node:assert/strict";
import { setFlagsFromString } from "node:v8";
import { writeNew } from "../../verify/skills/scaffold/write.ts";
import { importPeer } from "../peers/installed.ts";
import { openGuard } from "../program/built.ts";
import type { Row, Rows } from "../program/rows.ts";
import { scratch } from "../program/scratch.ts";
import { race } from "../program/timing.ts";

/** Enough that the median falls after V8 has optimised both engines. */
const [BATCHES, BATCH] = [601, 500];
const LIBRARY = {
  "skills.yaml": "upstream: none\n",
  "library/harnesses/default.yaml": "add: [limit]\n",
  "library/skills/limit/skill.yaml":
    "name: limit\nversion: 1.0.0\nmodule: trigger\nsummary: Refuses large payments.\nprotects: [action-alignment]\n",
  "library/skills/limit/skill.ts": `import { allow, block } from "harde/skill";
export const trigger = (call) => (call.name === "pay" && call.args.amount > 100 ? block("over the limit") : allow());\n`,
};
const POLICY = 'permit (principal, action, resource) unless { action == Action::"pay" && context.amount > 100 };';
const amountOf = (n: number) => (n % 10 ? n % 100 : 101 + n);

export async function* measure(): Rows {
  // Node 20 can crash when it deoptimises an inlined call to WebAssembly that returns a reference, as Cedar's does.
  setFlagsFromString("--no-turbo-inline-js-wasm-calls");
  const library = scratch();
  writeNew(library, LIBRARY);
  const guard = await openGuard({ library });
  const cedar = await importPeer("@cedar-policy/cedar-wasm", "/nodejs");
  assert.equal(cedar.preparsePolicySet("limit", { staticPolicies: POLICY }).type, "success");

  const times = await race(BATCHES, {
    async harde() {
      const session = await guard.session();
      for (let n = 0; n < BATCH; n++) {
        const { verdict } = await session.beforeCall({ id: `c${n}`, name: "pay", args: { amount: amountOf(n) } });
        assert.equal(verdict, n % 10 ? "allow" : "block");
      }
      await session.close();
    },
    cedar() {
      for (let n = 0; n < BATCH; n++) {
        const { response } = cedar.statefulIsAuthorized({
          principal: { type: "Agent", id: "a" },
          action: { type: "Action", id: "pay" },
          resource: { type: "Tool", id: "pay" },
          context: { amount: amountOf(n) },
          preparsedPolicySetId: "limit",
          entities: [],
        });
        assert.equal(response.decision, n % 10 ? "allow" : "deny");
      }
    },
  });
  await guard.close();
  const [ours, theirs] = [(times.harde * 1000) / BATCH, (times.cedar * 1000) / BATCH];
  const row: Row = {
    what: "a verdict from a harness with one simple trigger",
    figure: [ours, "µs"],
    beside: { "cedar-wasm": [theirs, "µs"] },
  };
  yield { ...row, goal: { atMost: theirs, from: "the peer" } };
  yield { ...row, what: "the same, against the further goal", goal: { atMost: theirs / 2, from: "half of the peer" } };
}
