import type { Models } from "../../evaluation/types.ts";
import type { Plan } from "../plan.ts";
import type { Request } from "../review/people.ts";
import { findRerun, type Rerun, recordRerun, rerunDigest } from "../review/rerun.ts";
import { type Finding, type Measurement, refusal, tradeOff } from "../types.ts";
import { claimsOf, evidenceFindings, isUntested } from "./claims.ts";
import { type Checked, checkEvidence } from "./evidence.ts";
import { skipNeedlessReruns } from "./inheritance.ts";
import { type MeasureOptions, measure } from "./measure.ts";
import { hasGain, regressions } from "./outcomes.ts";
import type { Scorer } from "./scorer.ts";
import type { Trial } from "./trials.ts";

export interface JudgeOptions extends Pick<MeasureOptions, "verdicts"> {
  score: Scorer;
  request?: Request | undefined;
  /** Given only by a maintainer's rerun. */
  models?: Models | undefined;
  /** It was not written by a person, so it must show a gain. */
  synthesised: boolean;
}

export interface Judgement {
  findings: Finding[];
  measurements: Measurement[];
  /** Those that were made with no model. */
  offline: Measurement[];
  notes: string[];
}

const NEEDS_RERUN: Finding = {
  code: "needs-rerun",
  needs: "rerun",
  message: "the change depends on a model, whose recorded answers are only claims",
  fix: "A maintainer starts the skills-rerun workflow, or runs `skills gate --rerun` with --pr.",
};

const NO_GAIN = refusal({
  code: "no-gain",
  message: "the change was synthesised, and it stops no new attack and keeps no new task",
  fix: "Add the run that it is meant to fix to a suite in library/suites.",
});

async function runTrials({ change, pairs }: Plan, trials: Trial[], options: JudgeOptions) {
  const measurements: Measurement[] = [];
  const findings: Finding[] = [];
  for (const pair of pairs) {
    const own: Measurement[] = [];
    for (const trial of trials.filter((each) => each.pair === pair))
      own.push(await measure(options.score, trial, options));
    measurements.push(...own);
    findings.push(...regressions(own, pair.file, change.rules));
  }
  return { measurements, findings };
}

/** Makes the trials that take a model, if this is the rerun, or else looks for the rerun's record. */
async function withModel(plan: Plan, options: JudgeOptions) {
  const { request, models } = options;
  const trials = plan.trials.filter(({ rerun }) => rerun);
  const none = {
    pending: false,
    rerun: undefined as Rerun | undefined,
    measurements: [] as Measurement[],
    notes: [] as string[],
  };
  if (trials.length === 0) return none;
  if (!models) {
    const found = request && (await findRerun(plan, request));
    return { ...none, ...found, pending: !found?.rerun };
  }
  const { measurements, findings } = await runTrials(plan, trials, options);
  const problems = findings.map(({ code, message, file }) => ({ code, message, file }));
  const rerun: Rerun = { format: 1, digest: rerunDigest(plan), gained: hasGain(measurements), findings: problems };
  if (request) await recordRerun(request, rerun, measurements);
  return { ...none, rerun, measurements };
}

/** Computes the change's evidence again, since its figures could be forged, and then measures the merge result. */
export async function judge(whole: Plan, options: JudgeOptions): Promise<Judgement> {
  const { plan, notes: spared } = await skipNeedlessReruns(whole, options.score);
  const { change, trials } = plan;
  const checked: Checked[] = [];
  for (const evidence of plan.evidence)
    checked.push(await checkEvidence(change, evidence, plan.trusted, options.score));
  const offline = await runTrials(
    plan,
    trials.filter(({ rerun }) => !rerun),
    options,
  );
  const { pending, rerun, measurements, notes } = await withModel(plan, options);

  const undecided = pending || checked.some((one) => isUntested(one, trials));
  const pointless = options.synthesised && !undecided && !rerun?.gained && !hasGain(offline.measurements);
  return {
    findings: [
      ...evidenceFindings(trials, checked),
      ...offline.findings,
      ...(rerun?.findings.map(tradeOff) ?? []),
      ...(pending ? [NEEDS_RERUN] : []),
      ...(pointless ? [NO_GAIN] : []),
    ],
    measurements: [...offline.measurements, ...measurements, ...claimsOf(checked)],
    offline: offline.measurements,
    notes: [...notes, ...spared],
  };
}
