import { evidencePath, evidenceSides } from "../../evaluation/evidence.ts";
import { isChanged, type Pair } from "../change/pairs.ts";
import { type Finding, type Measurement, refusal, tradeOff } from "../types.ts";
import type { Checked } from "./evidence.ts";
import { comparisons } from "./measure.ts";
import type { Trial } from "./trials.ts";

const MEASURE_AGAIN =
  "`skills propose` measures the change and commits the evidence; `--evidence-only` just writes it.";

/** The changed harnesses that can be measured with no model, and that lack evidence which the gate has reproduced. */
export function unproven(trials: Trial[], checked: Checked[]): Pair[] {
  const proven = checked.filter(({ status }) => status === "true").map(({ evidence }) => evidence.harness.after.name);
  const pairs = new Set(trials.filter(({ rerun }) => !rerun).map(({ pair }) => pair));
  return [...pairs].filter((pair) => isChanged(pair) && !proven.includes(pair.after.harness.name));
}

/** A claim that neither the gate nor a rerun will test. */
export const isUntested = ({ evidence, status }: Checked, trials: Trial[]): boolean =>
  status === "unavailable" ||
  (status === "modelled" &&
    !trials.some(({ pair, rerun }) => rerun && pair.after.harness.name === evidence.harness.after.name));

export function evidenceFindings(trials: Trial[], checked: Checked[]): Finding[] {
  const doubts = checked.flatMap((one): Finding[] => {
    const { evidence, status, reason = "no rerun covers it" } = one;
    const file = evidencePath(evidence);
    if (status === "false")
      return [
        refusal({ code: "false-evidence", file, message: `the evidence is false: ${reason}`, fix: MEASURE_AGAIN }),
      ];
    if (!isUntested(one, trials)) return [];
    const fix = "Add its suites to library/suites, or give them with --suite.";
    return [tradeOff({ code: "unchecked-evidence", file, message: `the evidence cannot be checked: ${reason}`, fix })];
  });
  const refuted = checked.filter(({ status }) => status === "false").map(({ evidence }) => evidence.harness.after.name);
  const missing = unproven(trials, checked)
    .filter(({ after }) => !refuted.includes(after.harness.name))
    .map(({ after, file }) =>
      refusal({
        code: "missing-evidence",
        file,
        message: `${after.harness.name} changes with no evidence`,
        fix: MEASURE_AGAIN,
      }),
    );
  return [...doubts, ...missing];
}

/** The figures that the gate could not compute again, to be shown as claims. */
export function claimsOf(checked: Checked[]): Measurement[] {
  return checked.flatMap(({ evidence, status }) => {
    if (status === "true" || status === "false") return [];
    const { before, after } = evidenceSides(evidence);
    const { harness, suites, models } = evidence;
    const names = { harness: harness.after.name, against: harness.before.name, suites: suites.map(({ name }) => name) };
    return { ...names, origin: "claim", models: [...new Set(Object.values(models))], ...comparisons(before, after) };
  });
}
