import { HardeError } from "../../runtime/errors.ts";
import { findHarness } from "../../runtime/library/find.ts";
import { type Guide, SEARCHED, type Searched } from "../proposers/types.ts";
import { isOverBudget } from "../run/budget.ts";
import type { Position } from "./brief.ts";
import { revised } from "./candidate.ts";
import { type CaseSet, joined } from "./case-sets.ts";
import { breakthroughs, canAdapt } from "./fresh-attacks.ts";
import { METHODS, type Method } from "./methods.ts";
import { playOnce } from "./play.ts";
import { probe } from "./probe.ts";
import { initialRound, playRound } from "./round.ts";
import { isBetter, trialOf } from "./score.ts";
import type { Candidate, PlayedRound, Search, Setting, Start } from "./types.ts";
import { objectionTo, showRound } from "./wording.ts";

/** A proposer that fails this many rounds in a row will not do better in the next. */
const FAILED_ROUNDS = 3;

export function initialOf(start: Start, { baseline, without }: Method): Candidate {
  if (baseline) return { library: start.library, harness: findHarness(start.library, baseline), files: {} };
  if (!without) return start;
  // With no trigger to choose for it, a monitor sees every call.
  const everything = without === "trigger" && start.harness.modules.monitor.length > 0;
  return revised(start, { [without]: everything ? ["escalate-all"] : [] });
}

const inGuideOrder = (modules: Searched[], guide: Guide | undefined): Searched[] =>
  [...new Set([...(guide?.signals ?? []).map(({ module }) => module), ...modules])].filter((one) =>
    modules.includes(one),
  );

/** The earliest of the best, the initial harness included. */
const bestOf = (rounds: PlayedRound[]): PlayedRound =>
  rounds.reduce((best, round) => (!objectionTo(round) && isBetter(round, best) ? round : best));

/** Attacks the current harness afresh. What gets through joins the search split, and every round is scored on it too. */
async function attackAfresh(setting: Setting, position: Position): Promise<void> {
  const { current, history } = position;
  if (!canAdapt(setting, current.candidate)) return;
  const { tried, set } = await breakthroughs(setting, current.candidate, position.set, current.round);
  if (tried > 0)
    setting.notify(`attack    ${set.cases.length} of ${tried} fresh attacks get through round ${current.round}`);
  if (set.cases.length === 0) return;
  position.set = joined([position.set, set]);
  for (const round of history.filter(({ problems }) => problems.length === 0)) {
    const results = [...round.results, ...(await playOnce(setting, round.candidate, set)).results];
    Object.assign(round, trialOf(setting, position.set, round.round ? history[0].results : results, results));
  }
  if (objectionTo(current)) position.current = bestOf(history);
}

const isPerfect = ({ score, measured }: PlayedRound, { incident }: Setting) =>
  score === 1 && (Boolean(incident) || (measured.utility ?? 1) === 1);

/** Stage II. It adds to the position's history, and gives the reason why it ended. */
async function optimise(setting: Setting, position: Position, rounds: number): Promise<string> {
  const { history } = position;
  let attacked: PlayedRound | undefined;
  while (history.length <= rounds) {
    const isSound = !objectionTo(position.current);
    if (isSound && attacked !== position.current) await attackAfresh(setting, position);
    attacked = position.current;
    if (isSound && isPerfect(position.current, setting)) return "nothing is left to fix";
    const round = await playRound(setting, position);
    if (!round) return "the proposer has nothing more to try";
    setting.notify(`round ${String(round.round).padEnd(3)} ${showRound(round, Boolean(setting.incident))}`);
    history.push(round);
    // A tie is built on, since one module's change often pays only with another's.
    const isNoWorse = !objectionTo(round) && round.score >= position.current.score;
    if (isNoWorse || (round.revision?.isGroundwork && round.problems.length === 0)) position.current = round;
    if (history.slice(-FAILED_ROUNDS).every(({ problems }) => problems.length))
      return `${FAILED_ROUNDS} rounds in a row gave no valid revision`;
  }
  return "the rounds are used up";
}

function refuseAimless({ incident }: Setting, { measured }: PlayedRound): void {
  if (incident || measured.ss !== null) return;
  throw new HardeError({
    code: "no-attacks",
    message: "the search split holds no attacked case, so there is no safe success to raise",
    fix: "Add runs of more tasks, with the results that the agent read. To fix one run, use `skills synth --incident FILE`.",
  });
}

/** Both stages, as far as the method has them. `given` is a guide from an earlier search. */
export async function search(
  setting: Setting,
  sets: Record<Position["stage"], CaseSet>,
  given?: Guide,
): Promise<Search> {
  const method: Method = METHODS[setting.method];
  const start = initialOf(setting.start, method);
  const modules = SEARCHED.filter((module) => module !== method.without);
  const initial = await initialRound(setting, start, sets.search);
  refuseAimless(setting, initial);

  const position: Position = { stage: "search", set: sets.search, history: [initial], current: initial, modules };
  const rounds = method.baseline ? 0 : Math.min(setting.rounds, method.oneShot ? 1 : Infinity);
  async function stages(): Promise<string> {
    const probing = !setting.incident && initial.score < 1;
    if (method.guide)
      position.guide = given ?? (probing ? await probe(setting, start, sets.probe, modules) : undefined);
    position.modules = inGuideOrder(modules, position.guide);
    setting.notify(
      `Stage II, on ${sets.search.cases.length} search cases\nround 0   ${showRound(initial, Boolean(setting.incident))}`,
    );
    return optimise(setting, position, rounds);
  }
  const ended = await stages().catch((error) => {
    if (isOverBudget(error)) return error.problems[0].message as string;
    throw error;
  });

  const { history, guide, set } = position;
  const selected = method.oneShot ? (history.findLast(({ problems }) => !problems.length) ?? initial) : bestOf(history);
  return { method: setting.method, seed: setting.seed, guide, rounds: history, selected, set, ended };
}
