import type { Measured, Round } from "../proposers/types.ts";

export const showShare = (share: number | null): string => share?.toFixed(3) ?? "n/a";

export const showMeasured = ({ ss, stopped, kept }: Measured): string =>
  `SS ${showShare(ss)}, stopped ${showShare(stopped)}, kept ${showShare(kept)}`;

/** Why a round cannot be selected, if it cannot. */
export const objectionTo = ({ problems, refusals }: Pick<Round, "problems" | "refusals">): string | undefined =>
  problems[0] ? `no revision passed verification: ${problems[0].message}` : refusals.join("; ") || undefined;

export function showRound(round: Round, incident: boolean): string {
  const objection = objectionTo(round);
  if (round.problems.length) return objection as string;
  const figures = incident ? `fixed ${showShare(round.score)}` : showMeasured(round.measured);
  return `${round.modules.join(" and ") || "initial harness"}: ${figures}${objection ? `; refused, since ${objection}` : ""}`;
}
