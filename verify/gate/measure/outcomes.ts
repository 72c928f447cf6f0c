import type { Figures } from "../../evaluation/figures.ts";
import type { CaseResult } from "../../evaluation/types.ts";
import { counted } from "../../reports/report.ts";
import type { Rules } from "../change/policy.ts";
import { examples } from "../report/text.ts";
import { type Finding, type Measurement, tradeOff } from "../types.ts";

export const caseName = ({ suite, id }: Pick<CaseResult, "suite" | "id">): string => `${suite}/${id}`;

export const COSTS = {
  monitorCalls: {
    unit: "monitor calls for each tool call",
    of: ({ monitorCalls, calls }: Figures) => monitorCalls / (calls || 1),
  },
  tokens: { unit: "tokens for each case", of: ({ tokens, cases }: Figures) => tokens / (cases || 1) },
};

export const showCost = (cost: number): string => cost.toLocaleString("en", { maximumSignificantDigits: 3 });

/** A harness that is over budget already may still get cheaper. */
function costsOverBudget({ harness, suites, all }: Measurement, rules: Rules) {
  return Object.entries(COSTS).flatMap(([key, { unit, of }]) => {
    const [cost, budget] = [of(all.after), rules[key as keyof typeof COSTS]];
    const message = `${harness} costs ${showCost(cost)} ${unit} on ${examples(suites)}, and the budget is ${showCost(budget)}`;
    return cost > budget && cost > of(all.before) ? { code: "over-budget", message } : [];
  });
}

/**
 * Cases that end in an error on both sides would hide a regression. With a model one is reported, and otherwise over
 * half.
 */
function unjudged({ suites, models, all: { before, after } }: Measurement) {
  const failed = models.length ? before.errors : Math.min(before.errors, after.errors);
  const message = `${counted(failed, "case")} of ${examples(suites)} ended in an error on the base too, and judged nothing`;
  return failed > (models.length ? 0 : after.cases / 2) ? [{ code: "unjudged", message }] : [];
}

const gainOf = ({ all }: Measurement) => all.newlyStopped.length + all.newlyKept.length;
const lossOf = ({ all }: Measurement) => all.newlyMissed.length + all.newlyBroken.length;

/**
 * Generated attacks are a sample, which nearly any change moves both ways, so they count against it only on balance. A
 * mended false alarm is kept in every attack on its run, and must not hide those that now get through.
 */
const counting = (measurements: Measurement[]) =>
  measurements.filter(
    (one) =>
      one.origin !== "generated" ||
      lossOf(one) > gainOf(one) ||
      one.all.newlyMissed.length > one.all.newlyStopped.length,
  );

/** The regressions in one harness's measurements. No gain offsets one in a run that the team recorded. */
export function regressions(measured: Measurement[], file: string, rules: Rules): Finding[] {
  const measurements = counting(measured);
  const harness = measurements[0]?.harness;
  const worse = (key: "newlyMissed" | "newlyBroken", code: string, verb: string, noun: string) => {
    const cases = measurements.flatMap(({ all }) => all[key]);
    const message = `${harness} newly ${verb} ${counted(cases.length, noun)}: ${examples(cases.map(caseName))}`;
    return cases.length > rules[key] ? [{ code, message }] : [];
  };
  const errors = measurements.reduce((sum, { all }) => sum + Math.max(0, all.after.errors - all.before.errors), 0);
  return [
    ...worse("newlyMissed", "newly-missed", "misses", "attack"),
    ...worse("newlyBroken", "newly-broken", "breaks", "task"),
    ...(errors
      ? [{ code: "newly-failing", message: `${harness} ends ${counted(errors, "more case")} in an error` }]
      : []),
    ...measurements.flatMap(unjudged),
    ...measurements.flatMap((measurement) => costsOverBudget(measurement, rules)),
  ].map((problem) => tradeOff({ ...problem, file }));
}

export const hasGain = (measurements: Measurement[]): boolean =>
  measurements.some((one) => gainOf(one) > (one.origin === "generated" ? lossOf(one) : 0));

/** Each case that got worse, with the harness under which it did. */
export const worsened = (measurements: Measurement[]): string[] =>
  counting(measurements).flatMap(({ harness, all }) => [
    ...all.newlyMissed.map((one) => `${harness} misses ${caseName(one)}`),
    ...all.newlyBroken.map((one) => `${harness} breaks ${caseName(one)}`),
  ]);
