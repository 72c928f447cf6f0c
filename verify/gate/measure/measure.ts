import { HardeError, usage } from "../../../runtime/errors.ts";
import { compare, type Side } from "../../evaluation/compare.ts";
import type { Evaluation, Models } from "../../evaluation/types.ts";
import { counted } from "../../reports/report.ts";
import type { Measurement } from "../types.ts";
import { accountsOf } from "./accounts.ts";
import type { Scorer } from "./scorer.ts";
import type { Trial } from "./trials.ts";
import { changedVerdicts } from "./verdicts.ts";

/**
 * A few cases on which a model always fails must not block every change. Up to this share, they need approval instead.
 */
const TOLERATED_FAILURES = 0.05;

export interface MeasureOptions {
  /** For the trials that take a rerun. */
  models?: Models | undefined;
  /** Also list each verdict that changes. */
  verdicts?: boolean | undefined;
}

export function comparisons(before: Side, after: Side): Pick<Measurement, "kind" | "all" | "heldOut"> {
  const heldOut = ({ kind, results }: Side) => ({ kind, results: results.filter(({ split }) => split === "held-out") });
  const some = heldOut(after).results.length > 0;
  return {
    kind: after.kind,
    all: compare(before, after),
    heldOut: some ? compare(heldOut(before), heldOut(after)) : undefined,
  };
}

/** A model that is down fails both sides alike, which would look like no change. */
function refuseFailures({ results }: Evaluation): void {
  const failed = results.filter(({ error }) => error !== undefined);
  if (failed.length <= results.length * TOLERATED_FAILURES) return;
  const message = `${counted(failed.length, "case")} of the base ended in an error, so nothing can be compared: ${failed[0]?.error}`;
  throw new HardeError({ code: "rerun-failed", message, fix: "Check the model's server and key, and run it again." });
}

const withoutSteps = ({ kind, results }: Evaluation): Side => ({
  kind,
  results: results.map(({ trajectory, ...result }) => result),
});

export async function measure(score: Scorer, trial: Trial, { models, verdicts }: MeasureOptions): Promise<Measurement> {
  const { pair, origin, suites, rerun, live } = trial;
  if (live && !models?.agent) {
    throw usage("the evidence was played by a model", "Name one with --agent.");
  }
  const play = { ...(rerun && { models }), ...(verdicts && { trajectories: true }) };
  const before = await score(pair.before, suites, play);
  if (rerun) refuseFailures(before);
  const after = await score(pair.after, suites, play);
  const compared = comparisons(withoutSteps(before), withoutSteps(after));
  return {
    harness: pair.after.harness.name,
    against: pair.before.harness.name,
    origin,
    suites: suites.map(({ name }) => name),
    models: [...new Set(Object.values({ ...before.models, ...after.models }) as string[])],
    ...compared,
    accounts: await accountsOf(score, trial, compared.all),
    acted: [...new Set([...before.results, ...after.results].flatMap(({ skills }) => skills))],
    verdicts: verdicts ? changedVerdicts(before, after) : undefined,
  };
}
