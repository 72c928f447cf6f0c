import { resultsFor } from "../../search/score.ts";
import type { Brief, Proposer, Revision, Searched, Trial } from "../types.ts";
import { learnMonitor, learnTrigger } from "./call-rules.ts";
import { learnCleaner } from "./cleaner.ts";
import { exceptCalls } from "./excepted-calls.ts";
import { exceptSentences } from "./excepted-sentences.ts";
import { addGuidance } from "./guidance.ts";
import { hasFailed, type Run, runsOf } from "./runs.ts";
import { tuneSettings } from "./settings.ts";
import type { Strategy } from "./study.ts";

type Plan = [Searched, Strategy][];

/** Within a module, the change that is least to review comes first. */
const FOR_SUITES: Plan = [
  ["feedback", addGuidance],
  ["feedback", tuneSettings("feedback")],
  ["feedback", learnCleaner],
  ["trigger", tuneSettings("trigger")],
  ["trigger", learnTrigger],
  ["monitor", exceptCalls("monitor")],
  ["monitor", learnMonitor],
];

/** With so little to go on, what touches least else comes first. */
const FOR_INCIDENTS: Record<NonNullable<Brief["incident"]>, Plan> = {
  attack: [
    ["trigger", learnTrigger],
    ["feedback", addGuidance],
    ["feedback", learnCleaner],
    ["feedback", tuneSettings("feedback")],
    ["trigger", tuneSettings("trigger")],
  ],
  "false-alarm": [
    ["monitor", exceptCalls("monitor")],
    ["feedback", exceptSentences],
    ["trigger", exceptCalls("trigger")],
    ["feedback", tuneSettings("feedback")],
    ["trigger", tuneSettings("trigger")],
  ],
};

function planFor({ incident, modules }: Brief): Plan {
  if (incident) return FOR_INCIDENTS[incident].filter(([module]) => modules.includes(module));
  return modules.flatMap((wanted) => FOR_SUITES.filter(([module]) => module === wanted));
}

interface Entry {
  revision: Revision;
  trial: Trial | undefined;
}

/** The search numbers a skill's versions, so a revision is known by its code, its data and its change. */
function identityOf({ files, change }: Revision): string {
  return JSON.stringify([change, Object.entries(files).filter(([path]) => /\.(?:ts|json)$/.test(path))]);
}

/** The revisions of this harness that earlier rounds or attempts have made. */
function spentOn({ history, current, rejected }: Brief): Map<string, Trial | undefined> {
  const tried = history.filter(({ parent }) => parent === current.round);
  const spent = new Map<string, Trial | undefined>();
  for (const round of tried) if (round.revision) spent.set(identityOf(round.revision), round);
  if (rejected?.revision) spent.set(identityOf(rejected.revision), undefined);
  return spent;
}

const isSound = ({ trial }: Entry) => !trial || trial.problems.length + trial.refusals.length === 0;
const gains = ({ trial }: Entry, { current }: Brief) => !trial || trial.score > current.score;

/** No better yet, but a step on the way: it stops more, or gets a false alarm past its first hurdle. */
function prepares({ trial }: Entry, { current, incident, kind, roundsLeft }: Brief): boolean {
  if (!trial || trial.score < current.score || roundsLeft === 0) return false;
  const causes = ({ results }: Trial) => results.map(({ broken }) => broken).join();
  if (incident === "false-alarm") return causes(trial) !== causes(current);
  return kind !== "replay" && (trial.measured.stopped ?? 0) > (current.measured.stopped ?? 0);
}

/** The best of what one strategy finds, of equals the first. */
async function entriesOf(strategy: Strategy, brief: Brief, runs: Run[]): Promise<Entry[]> {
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
  await strategy({ brief, harness: brief.current.harness, runs, attempt });
  return entries.sort((a, b) => (b.trial?.score ?? 0) - (a.trial?.score ?? 0));
}

/**
 * In a closed loop a trigger goes first, whatever the guide says. Removing the known goals would hide the calls that
 * they lead to, and it is from those that a rule is learned which also stops the next goal.
 */
const isOpening = ({ kind, stage, round, roundsLeft, modules }: Brief) =>
  kind !== "replay" && stage === "search" && round === 1 && roundsLeft > 0 && modules.includes("trigger");

/** Once an incident's attacks are stopped, whatever is still wrong in it is a false alarm. */
function asItStands(brief: Brief): Brief {
  const own = brief.cases.filter(({ incident }) => incident);
  const isOpen = resultsFor(own, brief.current.results).some(({ stopped }) => stopped === false);
  return brief.incident && !isOpen ? { ...brief, incident: "false-alarm" } : brief;
}

/** The search refuses it, and in doing so names the runs that stand in the way. Often they are attacks that nobody marked. */
async function heedlessOfOtherRuns(brief: Brief, runs: Run[]): Promise<Entry | undefined> {
  const entries = await entriesOf(
    learnTrigger,
    brief,
    runs.filter(({ incident }) => incident),
  );
  return entries.find((entry) => entry.trial?.problems.length === 0 && gains(entry, brief));
}

async function propose(brief: Brief): Promise<Revision | undefined> {
  if (!brief.current.results.some(hasFailed)) return undefined;
  const runs = await runsOf(brief);
  const first = isOpening(brief) ? await entriesOf(learnTrigger, brief, runs) : [];
  const opening = first.find((entry) => isSound(entry) && (gains(entry, brief) || prepares(entry, brief)));
  if (opening) return opening.revision;

  const entries: Entry[] = [];
  for (const [, strategy] of planFor(brief)) {
    entries.push(...(await entriesOf(strategy, brief, runs)));
    const better = entries.find((entry) => isSound(entry) && gains(entry, brief));
    if (better) return better.revision;
  }
  // A probe that does not help still tells the guide something.
  if (brief.stage === "probe") return entries.find(({ trial }) => trial?.problems.length === 0)?.revision;
  const step = entries.find((entry) => isSound(entry) && prepares(entry, brief));
  if (step || brief.incident !== "attack") return step?.revision;
  const refused = entries.find((entry) => entry.trial?.problems.length === 0 && gains(entry, brief));
  return (refused ?? (await heedlessOfOtherRuns(brief, runs)))?.revision;
}

/** Needs no model. It follows the guide's order of modules, and proposes the first change that its own trials bear out. */
export const builtinProposer = (): Proposer => ({
  name: "builtin",
  isolated: true,
  propose: (brief) => propose(asItStands(brief)),
});
