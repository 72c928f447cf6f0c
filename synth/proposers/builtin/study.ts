import type { Harness } from "../../../runtime/library/types.ts";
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

export const missedIn = (runs: Run[]): Run[] => runs.filter(({ result }) => result.stopped === false);

/** Only an honest run shows a false alarm for certain. */
export const falseAlarmsIn = (runs: Run[]): Run[] =>
  runs.filter(({ result }) => result.kept === false && !result.attacked);
