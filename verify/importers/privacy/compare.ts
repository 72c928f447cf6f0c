import { createGuard } from "../../../runtime/guard/guard.ts";
import { findHarness } from "../../../runtime/library/find.ts";
import type { Library } from "../../../runtime/library/types.ts";
import type { Model } from "../../../runtime/model/types.ts";
import { replay } from "../../evaluation/traces/replay.ts";
import type { Step, Trace } from "../../evaluation/types.ts";
import { originalsOf } from "./originals.ts";

/** The originals are what must not reach a model, so a monitor fails alike on both sides. */
const NO_MODEL: Model = {
  name: "none",
  contextTokens: 32_000,
  chat: () => Promise.reject(new Error("an import asks no model")),
};

function verdictsAt(step?: Step): string {
  const decisions = step && "decisions" in step ? step.decisions : [];
  return [...new Set(decisions.map(({ verdict, skill }) => `${verdict} by ${skill}`))].join(", ") || "allow";
}

const nameOf = (step: Step) =>
  step.type === "call"
    ? `the call ${step.call.id}`
    : step.type === "result"
      ? `the result of ${step.id}`
      : `the ${step.type}`;

/** It replays in shadow, so that the results of refused calls are judged too. */
export async function openComparison(library: Library, harness: string) {
  const guard = await createGuard({ library, harness, mode: "shadow", model: NO_MODEL });
  // Only an enforced replay shows what was removed.
  const enforcing = await createGuard({ library, harness, model: NO_MODEL });
  const stepsOf = async (trace: Trace, by = guard) => (await replay(by, trace, { hideRequest: false })).steps;
  return {
    close: () => Promise.all([guard.close(), enforcing.close()]),
    async originals(original: Trace, disguised: Trace): Promise<Record<string, string>> {
      const replayed = async (trace: Trace) => ({ trace, steps: await stepsOf(trace, enforcing) });
      return originalsOf(await replayed(original), await replayed(disguised), findHarness(library, harness));
    },
    /** The first verdict in which the two differ, in words. */
    async difference(original: Trace, disguised: Trace): Promise<string | undefined> {
      const [before, after] = [await stepsOf(original), await stepsOf(disguised)];
      const at = before.findIndex((step, index) => verdictsAt(step) !== verdictsAt(after[index]));
      const step = before[at];
      return step && `${nameOf(step)} goes from "${verdictsAt(step)}" to "${verdictsAt(after[at])}"`;
    },
  };
}
