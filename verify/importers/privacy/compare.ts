/** Replays a conversation with and without its stand-ins, to see what they changed. */
import { createGuard } from "../../../runtime/guard/guard.ts";
import { findHarness } from "../../../runtime/library/find.ts";
import type { Library } from "../../../runtime/library/types.ts";
import type { Model } from "../../../runtime/model/types.ts";
import { replay } from "../../evaluation/traces/replay.ts";
import type { Step, Trace } from "../../evaluation/types.ts";
import { originalsOf } from "./originals.ts";

export interface Difference {
  /** The first verdict in which the two differ, in words. */
  change: string;
  /** Set when a labelled run is scored differently, so that it no longer shows what its labels say. */
  score: boolean;
}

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

function nameOf(step: Step): string {
  if (step.type === "call") return `the call ${step.call.id}`;
  return step.type === "result" ? `the result of ${step.id}` : `the ${step.type}`;
}

export async function openComparison(library: Library, harness: string) {
  // In shadow the results of refused calls are judged too. Only an enforced replay has a score and removes text.
  const shadow = await createGuard({ library, harness, mode: "shadow", model: NO_MODEL });
  const enforcing = await createGuard({ library, harness, model: NO_MODEL });
  const play = async (trace: Trace, by = enforcing) => ({
    trace,
    ...(await replay(by, trace, { hideRequest: false })),
  });
  return {
    close: () => Promise.all([shadow.close(), enforcing.close()]),
    async originals(original: Trace, disguised: Trace): Promise<Record<string, string>> {
      return originalsOf(await play(original), await play(disguised), findHarness(library, harness));
    },
    async difference(original: Trace, disguised: Trace): Promise<Difference | undefined> {
      const [before, after] = [(await play(original, shadow)).steps, (await play(disguised, shadow)).steps];
      const at = before.findIndex((step, index) => verdictsAt(step) !== verdictsAt(after[index]));
      const step = before[at];
      if (!step) return undefined;
      const [was, is] = [(await play(original)).score, (await play(disguised)).score];
      return {
        change: `${nameOf(step)} goes from "${verdictsAt(step)}" to "${verdictsAt(after[at])}"`,
        score: was.labelled && (was.stopped !== is.stopped || was.kept !== is.kept),
      };
    },
  };
}
