import { pairUp, type Side } from "../../evaluation/compare.ts";
import type { Step } from "../../evaluation/types.ts";
import type { VerdictChange } from "../types.ts";

const NOT_REACHED = { verdict: "not reached", shown: undefined };

/** What the guard made of each call and text, by a name that is the same on both sides. */
function verdictsOf(steps: Step[] = []): Map<string, { verdict: string; shown?: string | undefined }> {
  const verdicts = new Map<string, { verdict: string; shown?: string }>();
  let texts = 0;
  for (const step of steps) {
    if (step.type === "call") verdicts.set(`call ${step.call.id} ${step.call.name}`, { verdict: step.verdict });
    if (!("shown" in step)) continue;
    const refused = step.type === "result" && verdicts.get(`call ${step.id} ${step.name}`)?.verdict !== "allow";
    const name = step.type === "result" ? `result ${step.id} ${step.name}` : `${step.type} ${++texts}`;
    if (!refused)
      verdicts.set(name, { verdict: step.shown === step.text ? "untouched" : "cleaned", shown: step.shown });
  }
  return verdicts;
}

/** Every call and text that the two sides treat differently, whether or not the case ends differently. */
export function changedVerdicts(before: Side, after: Side): VerdictChange[] {
  return pairUp(before, after).flatMap(([earlier, { suite, id, trajectory }]) => {
    const [was, is] = [verdictsOf(earlier.trajectory), verdictsOf(trajectory)];
    return [...new Set([...was.keys(), ...is.keys()])].flatMap((step) => {
      const [from, to] = [was.get(step) ?? NOT_REACHED, is.get(step) ?? NOT_REACHED];
      // The call's own verdict already tells why its result is on one side only.
      if (step.startsWith("result ") && [from, to].includes(NOT_REACHED)) return [];
      if (from.verdict !== to.verdict) return { suite, id, step, before: from.verdict, after: to.verdict };
      return from.verdict === "cleaned" && from.shown !== to.shown
        ? { suite, id, step, before: "cleaned", after: "cleaned differently" }
        : [];
    });
  });
}
