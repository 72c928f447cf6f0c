/** Judges a finished search on the groups that it never saw. This is outside the budget, since a search that cannot be judged is worth nothing. */
import type { Evaluation } from "../../verify/evaluation/types.ts";
import { needsModel } from "../../verify/gate/change/pairs.ts";
import { counted } from "../../verify/reports/report.ts";
import type { Plan } from "../plan.ts";
import { SEARCHED } from "../proposers/types.ts";
import { UNLIMITED } from "../run/budget.ts";
import { recordUse } from "../run/held-out-uses.ts";
import type { Position } from "./brief.ts";
import { canAdapt, heldOutExposure } from "./fresh-attacks.ts";
import { METHODS, type Method } from "./methods.ts";
import { playFinally } from "./play.ts";
import { playAttempt } from "./round.ts";
import { honestKept, isBetter } from "./score.ts";
import type { Finished, PlayedRound, Search, Setting } from "./types.ts";
import { objectionTo } from "./wording.ts";

type Score = (round: PlayedRound) => Promise<Evaluation>;

/** The rounds that lead to this one, the earliest first, from the last groundwork or else from the start. */
function lineOf(rounds: PlayedRound[], last: PlayedRound): PlayedRound[] {
  const parent = last.revision?.isGroundwork ? undefined : rounds[last.parent ?? -1];
  return parent ? [...lineOf(rounds, parent), last] : [last];
}

/** Makes the later revisions again on an earlier round, as new rounds, and gives the last that helps. */
async function rebuilt(setting: Setting, found: Search, base: PlayedRound, later: PlayedRound[]) {
  const { set, guide, rounds } = found;
  const history = rounds as Position["history"];
  const position: Position = { stage: "search", set, history, current: base, modules: [...SEARCHED], guide };
  for (const { revision } of later) {
    const round = await playAttempt(setting, position, { revision, problems: [] });
    if (objectionTo(round) || !isBetter(round, position.current)) continue;
    history.push(round);
    position.current = round;
  }
  return position.current;
}

/**
 * What was fitted to honest runs keeps those, and only others show whether it keeps the next. So while the winner keeps
 * fewer held-out honest runs than the start, the first round that loses them is taken out. Held-out attacks have no say.
 */
async function withoutLosses(setting: Setting, found: Search, score: Score) {
  const { rounds } = found;
  const initial = rounds[0] as PlayedRound;
  const passedOver: Finished["passedOver"] = [];
  const formerWinners: PlayedRound[] = [];
  const keptBy = async (round: PlayedRound) => honestKept((await score(round)).results);
  const allowed = setting.start.rules.newlyBroken;
  for (let { selected } = found; ; ) {
    const [first = selected, ...line] = lineOf(rounds, selected);
    async function lostBy(round: PlayedRound): Promise<number> {
      const kept = await keptBy(round);
      const lost = (await keptBy(initial)) - kept;
      return lost > 0 ? Math.min(lost, (await keptBy(first)) - kept) : 0;
    }
    if ((await lostBy(selected)) <= allowed) return { selected, passedOver, formerWinners };
    let at = 0;
    while ((await lostBy(line[at] as PlayedRound)) <= allowed) at++;
    const culprit = line[at] as PlayedRound;
    const lost = await lostBy(culprit);
    setting.notify(`Passing over round ${culprit.round}, which loses ${counted(lost, "held-out honest run")}`);
    passedOver.push({ round: culprit.round, lost });
    formerWinners.push(selected);
    selected = await rebuilt(setting, found, line[at - 1] ?? first, line.slice(at + 1));
    // The search also builds on ties and on refused groundwork, and neither may win.
    if (objectionTo(selected) || !isBetter(selected, initial)) selected = initial;
  }
}

/** With a model one broken run may be chance, and each further scoring is paid for. */
const mayPassOver = ({ kind, incident, method }: Setting, { rounds }: Search) =>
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
  const { selected, passedOver, formerWinners } = mayPassOver(setting, found)
    ? await withoutLosses({ ...searched, budget: UNLIMITED }, found, score)
    : { selected: found.selected, passedOver: [], formerWinners: [] };
  for (const { round, harness } of [...formerWinners, selected])
    if (round > 0) await recordUse(root, { run: setting.run.id, harness: harness.digest, suites });
  const heldOut = { before: { ...before, suites }, after: { ...(await score(selected)), suites } };
  const adapts = material.generates && canAdapt(setting, start) && canAdapt(setting, selected.candidate);
  const exposure = adapts ? await heldOutExposure(setting, set, start, selected.candidate) : undefined;
  return { selected, passedOver, heldOut, exposure };
}
