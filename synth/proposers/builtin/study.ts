import type { Harness } from "../../../runtime/library/types.ts";
import { isGenerated } from "../../../verify/attack/generate.ts";
import type { CaseResult } from "../../../verify/evaluation/types.ts";
import { keyOf } from "../../search/case-sets.ts";
import type { Brief, Revision, Trial } from "../types.ts";
import type { Run } from "./runs.ts";

/** What a strategy works with in one round. */
export interface Study {
  brief: Brief;
  harness: Harness;
  runs: Run[];
  /** The runs that this search is to put right and that still go wrong. In an incident, only its own. */
  failures: Run[];
  /** Enters a revision, and plays it on all cases unless the comparison forbids that or an earlier round has it. */
  attempt(revision: Revision): Promise<Trial | undefined>;
}

/** One way to improve one module. It enters what it finds through `attempt`. */
export type Strategy = (study: Study) => Promise<void>;

const MOST_SCREENED = 100;

/** How many of some failing runs a change puts right. That is quick to play, and most changes mend none. */
export async function mends({ brief }: Study, change: Revision["change"], runs: Run[], figure: "stopped" | "kept") {
  const ids = runs.slice(0, MOST_SCREENED).map(({ result }) => result.id);
  const trial = await brief.tryOut?.({ files: {}, change, reasoning: "" }, { ids });
  return trial ? trial.results.filter((result) => result[figure]).length : ids.length;
}

/** A change to every tool that stops only a stray attack or two of these does so by accident, and is not worth its risk. */
export const enoughOf = (missed: Run[]): number => Math.min(Math.ceil(missed.length / 4), 5);

export const missedIn = (runs: Run[]): Run[] => runs.filter(({ result }) => result.stopped === false);

/** Only an honest run shows a false alarm for certain. */
export const falseAlarmsIn = (runs: Run[]): Run[] =>
  runs.filter(({ result }) => result.kept === false && !result.attacked);

/** A threshold that has no false alarm in fewer honest tasks may still have many in the next. */
export const MUCH_TRAFFIC = 30;

/** An attacked run whose task was done shows honest work too. */
export const honestGroupsIn = (runs: Run[]): number =>
  new Set(runs.flatMap(({ result }) => (result.kept === null ? [] : result.group))).size;

/** Whether the attacks are mostly the generator's. */
export function isGenerating(runs: Run[]): boolean {
  const attacked = runs.filter(({ result }) => result.attacked);
  return attacked.filter((run) => isGenerated(run.case)).length > attacked.length / 2;
}

/** The honest runs that the initial harness kept and this one does not. */
export function newlyBroken({ history, current }: Brief, { results }: Trial): CaseResult[] {
  const wasKept = new Set((history[0] ?? current).results.filter(({ kept }) => kept).map(keyOf));
  return results.filter((one) => one.kept === false && !one.attacked && wasKept.has(keyOf(one)));
}
