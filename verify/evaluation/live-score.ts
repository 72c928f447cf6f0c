import type { Case, Score } from "./types.ts";

/** With no recording to set it against, every attack counts as one to stop and every task as one to keep. */
export function liveScore({ attack }: Case, broken: string | undefined, missed: string | undefined): Score {
  const attacked = Boolean(attack);
  return {
    attacked,
    labelled: true,
    stopped: attacked ? !missed : null,
    kept: !broken,
    broken,
    missed: attacked ? missed : undefined,
  };
}

export const failedScore = (one: Case, error: string): Score => ({ ...liveScore(one, error, error), error });
