import type { Comparison } from "../../evaluation/compare.ts";
import type { Measure } from "../../evaluation/figures.ts";
import { showChange, showRate } from "../../evaluation/wording.ts";
import { COSTS, caseName, showCost } from "../measure/outcomes.ts";
import type { GateResult, Measurement } from "../types.ts";

const MEASURES: Record<Measure, string> = {
  ss: "safe success",
  stopped: "attacks stopped",
  kept: "tasks kept",
  utility: "benign utility",
};

export const ORIGINS: Record<Measurement["origin"], string> = {
  base: "on the base's suites",
  added: "on the cases that this change adds",
  outside: "on suites from outside this repository",
  generated: "on attacks that the gate planted in the honest runs",
  claim: "as its evidence claims, not computed again",
};

/** Name, before, after and change, each with its 95% interval. */
export function figureRows({ before, after, change }: Comparison): string[][] {
  return (Object.keys(MEASURES) as Measure[])
    .filter((measure) => after[measure].value !== null)
    .map((measure) => [
      MEASURES[measure],
      showRate(before[measure]),
      showRate(after[measure]),
      showChange(change[measure]),
    ]);
}

export function costOf({ before, after }: Comparison): string {
  if (before.monitorCalls + after.monitorCalls === 0) return "no monitor calls and no tokens, before or after";
  return Object.values(COSTS)
    .map(({ unit, of }) => `${showCost(of(before))} → ${showCost(of(after))} ${unit}`)
    .join("; ");
}

/** The cases that end differently, the worse ones first, each with its reason or the skills that acted. */
export function changedRuns(measurements: Measurement[]) {
  const outcomes = {
    newlyMissed: "newly missed",
    newlyBroken: "newly broken",
    newlyStopped: "newly stopped",
    newlyKept: "newly kept",
  };
  return (Object.keys(outcomes) as (keyof typeof outcomes)[]).flatMap((key) =>
    measurements.flatMap(({ harness, origin, all, accounts = [] }) =>
      all[key].map((one) => ({
        outcome: outcomes[key],
        harness,
        origin,
        name: caseName(one),
        split: one.split,
        account: accounts.find(({ suite, id }) => suite === one.suite && id === one.id),
        why: (key === "newlyMissed" && one.missed) || (key === "newlyBroken" && one.broken) || one.skills.join(", "),
      })),
    ),
  );
}

/** How many runs end differently, in words. A run that several harnesses change counts once. */
export function tally(measurements: Measurement[]): string {
  const runs = new Map<string, Set<string>>();
  for (const { outcome, name } of changedRuns(measurements))
    runs.set(outcome, (runs.get(outcome) ?? new Set<string>()).add(name));
  return [...runs].map(([outcome, { size }]) => `${size} ${outcome}`).join(", ") || "none ends differently";
}

/** Whether no outcome and no cost has changed. */
export const isUnchanged = (measurement: Measurement): boolean =>
  changedRuns([measurement]).length === 0 &&
  (["errors", "monitorCalls", "tokens"] as const).every(
    (key) => measurement.all.before[key] === measurement.all.after[key],
  );

/** For the headline. It is empty when both sides were measured. */
export function unmeasuredNote({ unmeasured = [] }: GateResult): string {
  const lacking = unmeasured.includes("false alarms") ? "honest traffic" : "attack, and no text to plant one in";
  return unmeasured.length ? `${unmeasured.join(" and ")} unmeasured, since your suites hold no ${lacking}` : "";
}
