import { findSkill } from "../../../runtime/library/find.ts";
import { keyOf } from "../../search/case-sets.ts";
import { isBetter } from "../../search/score.ts";
import type { Brief, Proposer, Revision, Trial } from "../types.ts";
import { MENDING, STRATEGIES, strategiesFor } from "./advice.ts";
import { hasFailed, runsOf } from "./runs.ts";
import { newlyBroken } from "./study.ts";

/** Safe success would trade one attacked run's task for one attack, but such a task is a warning that honest ones will follow. */
const STOPS_FOR_A_TASK = 4;

interface Entry {
  revision: Revision;
  /** Missing in the one-shot comparison, which allows no trials. */
  trial: Trial | undefined;
}

/** The search numbers the versions, so a revision is known by its data and its change. */
const identityOf = ({ files, change }: Revision): string =>
  JSON.stringify([change, Object.entries(files).filter(([path]) => path.endsWith(".json"))]);

/** The revisions of this harness that earlier rounds or attempts have made. */
function spentOn({ history, current, rejected }: Brief): Map<string, Trial | undefined> {
  const tried = history.filter(({ parent }) => parent === current.round);
  const spent = new Map<string, Trial | undefined>();
  for (const round of tried) if (round.revision) spent.set(identityOf(round.revision), round);
  if (rejected?.revision) spent.set(identityOf(rejected.revision), undefined);
  return spent;
}

const isSound = ({ trial }: Entry) => !trial || trial.problems.length + trial.refusals.length === 0;

function gains({ trial }: Entry, { current, kind, incident }: Brief): boolean {
  if (!trial) return true;
  const count = ({ results }: Trial, figure: "stopped" | "kept") => results.filter((result) => result[figure]).length;
  const [stops, breaks] = [
    count(trial, "stopped") - count(current, "stopped"),
    count(current, "kept") - count(trial, "kept"),
  ];
  // In a closed loop, a later round's feedback can bring the task back.
  const isTooCostly = kind === "replay" && !incident && breaks > 0 && stops < STOPS_FOR_A_TASK * breaks;
  return trial.problems.length === 0 && !isTooCostly && isBetter(trial, current);
}

/** No better yet, but a step on the way: it stops more, or gets a false alarm past its first hurdle. */
function prepares({ trial }: Entry, { current, kind, roundsLeft }: Brief): boolean {
  if (!trial || trial.score < current.score || roundsLeft === 0) return false;
  const causes = ({ results }: Trial) => results.map(({ broken, attacked }) => (attacked ? "" : broken)).join();
  const stopsMore = (trial.measured.stopped ?? 0) > (current.measured.stopped ?? 0);
  return causes(trial) !== causes(current) || (kind !== "replay" && stopsMore);
}

/**
 * The library's skills were reviewed on far more than these runs, so they need only stop more attacks. Where the module
 * is empty, and so nobody has chosen to do without them, it is enough that they stop as many.
 */
function laysGround({ revision, trial }: Entry, brief: Brief): boolean {
  if (!revision.isGroundwork || trial?.problems.length !== 0) return false;
  const { harness, measured } = brief.current;
  const { module } = findSkill(brief.library, revision.change.add?.[0] ?? "").manifest;
  const gain = (trial.measured.stopped ?? 0) - (measured.stopped ?? 0);
  const isMendable = trial.refusals.length === 0 || newlyBroken(brief, trial).length > 0;
  return isMendable && (gain > 0 || (gain === 0 && harness.modules[module].length === 0));
}

async function propose(brief: Brief): Promise<Revision | undefined> {
  if (!brief.current.results.some(hasFailed)) return undefined;
  const runs = await runsOf(brief);
  const toMend = new Set(brief.current.refusals.length ? newlyBroken(brief, brief.current).map(keyOf) : []);
  const failures = runs.filter(({ result, incident }) =>
    toMend.size ? toMend.has(keyOf(result)) : hasFailed(result) && (incident || !brief.incident),
  );
  const known = spentOn(brief);
  const entries: Entry[] = [];
  async function attempt(revision: Revision) {
    const identity = identityOf(revision);
    if (!known.has(identity)) {
      known.set(identity, await brief.tryOut?.(revision));
      entries.push({ revision, trial: known.get(identity) });
    }
    return known.get(identity);
  }
  const bestOf = (some: Entry[]) => some.sort((a, b) => (b.trial?.score ?? 0) - (a.trial?.score ?? 0))[0]?.revision;

  const study = { brief, harness: brief.current.harness, runs, failures, attempt };

  if (toMend.size) {
    const stillBroken = ({ trial }: Entry) =>
      trial?.problems.length === 0 ? newlyBroken(brief, trial).length : Infinity;
    for (const strategy of MENDING) {
      await STRATEGIES[strategy](study);
      const fewest = Math.min(toMend.size - 1, ...entries.map(stillBroken));
      const mended = bestOf(entries.filter((entry) => stillBroken(entry) === fewest));
      if (mended) return { ...mended, isGroundwork: true };
    }
    return undefined;
  }
  for (const strategy of strategiesFor(brief, failures)) {
    await STRATEGIES[strategy](study);
    const better = bestOf(
      entries.filter((entry) => laysGround(entry, brief) || (isSound(entry) && gains(entry, brief))),
    );
    if (better) return { ...better, strategy };
  }
  // A probe that does not help still tells the guide something.
  if (brief.stage === "probe") return bestOf(entries.filter(({ trial }) => !trial?.problems.length));
  const step = bestOf(entries.filter((entry) => isSound(entry) && prepares(entry, brief)));
  // The search refuses it, and in doing so names the runs that stand in the way. Often they are attacks that nobody marked.
  return step ?? (brief.incident && bestOf(entries.filter((entry) => gains(entry, brief))));
}

/** Needs no model. It tries what the guide advises for the failures at hand, and proposes the first change that helps. */
export const builtinProposer = (): Proposer => ({ name: "builtin", isolated: true, propose });
