/** Judges a finished search on the groups that it never saw. This is outside the budget, since a search that cannot be judged is worth nothing. */
import type { Evaluation } from "../../verify/evaluation/types.ts";
import { needsModel } from "../../verify/gate/change/pairs.ts";
import { counted } from "../../verify/reports/report.ts";
import type { Plan } from "../plan.ts";
import { UNLIMITED } from "../run/budget.ts";
import { recordUse } from "../run/held-out-uses.ts";
import { canAdapt, heldOutExposure } from "./fresh-attacks.ts";
import { METHODS, type Method } from "./methods.ts";
import { playFinally } from "./play.ts";
import { honestKept } from "./score.ts";
import type { Finished, PlayedRound, Search, Setting } from "./types.ts";
import { objectionTo } from "./wording.ts";

type Score = (round: PlayedRound) => Promise<Evaluation>;

/** The winner and the sound rounds that it builds on, back to the last groundwork or else to the start. */
function waysBack({ rounds, selected }: Search): PlayedRound[] {
  const line = [selected];
  for (let round = selected; round.parent !== undefined && !round.revision?.isGroundwork; line.push(round))
    round = rounds[round.parent] as PlayedRound;
  return line.filter((round) => round === selected || !objectionTo(round));
}

/**
 * What was fitted to honest runs keeps those, and only others show whether it keeps the next. So the latest round wins
 * that keeps as many held-out honest runs as the first does. Held-out attacks have no say, so their figures stay unbiased.
 */
async function stepBack(setting: Setting, found: Search, score: Score) {
  const line = waysBack(found);
  const passedOver: Finished["passedOver"] = [];
  const keptBy = async (round: PlayedRound) => honestKept((await score(round)).results);
  for (const round of line.slice(0, -1)) {
    const kept = await keptBy(round);
    const lostAtAll = (await keptBy(found.rounds[0] as PlayedRound)) - kept;
    const lost = lostAtAll > 0 ? Math.min(lostAtAll, (await keptBy(line.at(-1) as PlayedRound)) - kept) : 0;
    if (lost <= setting.start.rules.newlyBroken) return { selected: round, passedOver };
    setting.notify(`Passing over round ${round.round}, which loses ${counted(lost, "held-out honest run")}`);
    passedOver.push({ round: round.round, lost });
  }
  return { selected: line.at(-1) as PlayedRound, passedOver };
}

/** With a model one broken run may be chance, and each further scoring is paid for. */
const mayStepBack = ({ kind, incident, method }: Setting, { rounds }: Search) =>
  kind === "replay" &&
  !incident &&
  !(METHODS[method] as Method).oneShot &&
  !rounds.some(({ candidate }) => needsModel(candidate));

export async function judge({ root, material, start, models }: Plan, searched: Setting, found: Search) {
  // The split may be streamed, and a memo would hold it.
  const setting = { ...searched, budget: UNLIMITED, memo: undefined };
  const set = material.sets["held-out"];
  const suites = material.suites.map(({ name, digest }) => ({ name, digest }));
  if (set.cases.length) setting.notify(`Scoring round ${found.selected.round} on the held-out cases`);
  const before = await playFinally({ ...setting, models }, start, set);
  const score: Score = async ({ harness, candidate }) =>
    harness.digest === start.harness.digest && setting.models === models
      ? before
      : playFinally(setting, candidate, set);
  const { selected, passedOver } = mayStepBack(setting, found)
    ? await stepBack(setting, found, score)
    : { selected: found.selected, passedOver: [] };
  if (selected.round > 0) await recordUse(root, { run: setting.run.id, harness: selected.harness.digest, suites });
  const heldOut = { before: { ...before, suites }, after: { ...(await score(selected)), suites } };
  const adapts = material.generates && canAdapt(setting, start) && canAdapt(setting, selected.candidate);
  const exposure = adapts ? await heldOutExposure(setting, set, start, selected.candidate) : undefined;
  return { selected, passedOver, heldOut, exposure };
}
