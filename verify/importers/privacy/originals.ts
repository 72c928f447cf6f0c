/** An exception names a place or a sentence by its fingerprint, and one for a stand-in would never apply to real traffic. */
import { callFingerprints, fingerprintsOf } from "../../../runtime/engine/index.ts";
import { History } from "../../../runtime/history/history.ts";
import type { Harness } from "../../../runtime/library/types.ts";
import { removedFrom } from "../../evaluation/traces/removed.ts";
import type { Step, Trace } from "../../evaluation/types.ts";

export interface Replayed {
  trace: Trace;
  steps: Step[];
}

function fingerprintsAt(step: Step | undefined, { tools = [] }: Trace, harness: Harness): string[] {
  if (!step || !("decisions" in step) || step.decisions.length === 0) return [];
  if (step.type === "call") {
    const history = new History();
    history.apply({ type: "tools", tools: tools.map((tool) => tool.function) });
    return callFingerprints({ history, harness, call: step.call });
  }
  if (step.type !== "result" && step.type !== "input") return [];
  return removedFrom(step).flatMap((span) => fingerprintsOf(step.text, span));
}

/** Of what the guard refused or removed: each real fingerprint, under that of its stand-in. */
export function originalsOf(real: Replayed, disguised: Replayed, harness: Harness): Record<string, string> {
  const originals: Record<string, string> = {};
  for (const [at, step] of disguised.steps.entries()) {
    const standIns = fingerprintsAt(step, disguised.trace, harness);
    const reals = fingerprintsAt(real.steps[at], real.trace, harness);
    if (standIns.length !== reals.length) continue;
    for (const [index, standIn] of standIns.entries())
      if (standIn !== reals[index]) originals[standIn] = reals[index] as string;
  }
  return originals;
}
