import { HardeError, type Problem } from "../../runtime/errors.ts";
import { shortHash } from "../../verify/short-hash.ts";
import type { Brief, Revision } from "../proposers/types.ts";
import { admit } from "./admission.ts";
import { briefOf, type Position, termsOf, unplayed } from "./brief.ts";
import type { CaseSet } from "./case-sets.ts";
import { playOnce } from "./play.ts";
import { trialOf } from "./score.ts";
import type { Candidate, PlayedRound, Setting } from "./types.ts";

const ATTEMPTS = 3;

type Attempt = { revision?: Revision | undefined; problems: Problem[] };

export async function initialRound(setting: Setting, candidate: Candidate, set: CaseSet): Promise<PlayedRound> {
  const { results } = await playOnce(setting, candidate, set, true);
  return { round: 0, modules: [], harness: candidate.harness, candidate, ...trialOf(setting, set, results, results) };
}

async function ask({ proposer, budget }: Setting, brief: Brief): Promise<Attempt> {
  budget.check();
  try {
    return { revision: await proposer.propose(brief), problems: [] };
  } catch (error) {
    if (error instanceof HardeError && error.code === "no-revision") return { problems: error.problems };
    // A proposer that the budget cut short reports that as a failure of its own.
    budget.check();
    throw error;
  }
}

/** A probe is the same whichever method asks for it. */
function keyOf({ seed, method }: Setting, { stage, history, current, modules, guide }: Position) {
  const place = stage === "probe" ? modules : [method, history.length, guide && shortHash(guide)];
  return [stage, seed, current.harness.digest, place];
}

/** Asks until a revision passes verification, handing back the errors each time. */
async function obtain(setting: Setting, position: Position): Promise<Attempt> {
  const { run, notify } = setting;
  const brief = briefOf(setting, position);
  let rejected: Attempt | undefined;
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const key = [keyOf(setting, position), attempt];
    const { revision, problems: unread } = await run.once(["propose", key], () => ask(setting, { ...brief, rejected }));
    const problems = revision ? await run.once(["verify", key], () => brief.verify(revision)) : unread;
    if (problems.length === 0) return { revision, problems };
    notify(`  attempt ${attempt} of ${ATTEMPTS} was rejected: ${problems[0]?.message}`);
    rejected = { revision, problems };
  }
  return rejected as Attempt;
}

/** One revision, verified and played. Nothing if the proposer has no more to offer. */
export async function playRound(setting: Setting, position: Position): Promise<PlayedRound | undefined> {
  const attempt = await obtain(setting, position);
  return attempt.revision || attempt.problems.length ? playAttempt(setting, position, attempt) : undefined;
}

export async function playAttempt(
  setting: Setting,
  position: Position,
  { revision, problems }: Attempt,
): Promise<PlayedRound> {
  const { set, history, current } = position;
  const place = { round: history.length, parent: current.round, revision };
  const admission =
    revision && problems.length === 0 ? admit(setting, termsOf(setting, position), revision) : { problems };
  if (!("modules" in admission)) {
    return {
      ...place,
      modules: [],
      harness: current.harness,
      candidate: current.candidate,
      ...unplayed(admission.problems),
    };
  }
  const { candidate, modules } = admission;
  const { results } = await playOnce(setting, candidate, set);
  return {
    ...place,
    modules,
    harness: candidate.harness,
    candidate,
    ...trialOf(setting, set, history[0].results, results),
  };
}
