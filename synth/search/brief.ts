import type { Module } from "../../runtime/library/types.ts";
import type { Brief, Guide, Revision, Searched, Trial } from "../proposers/types.ts";
import { admit, type Terms, verifyRevision } from "./admission.ts";
import { layered } from "./candidate.ts";
import type { CaseSet } from "./case-sets.ts";
import { METHODS, type Method } from "./methods.ts";
import { play } from "./play.ts";
import { measuredOf, trialOf } from "./score.ts";
import type { PlayedRound, Setting } from "./types.ts";

/** Where a search stands before a round. */
export interface Position {
  stage: Brief["stage"];
  set: CaseSet;
  /** It starts with the initial harness. */
  history: [PlayedRound, ...PlayedRound[]];
  current: PlayedRound;
  modules: Searched[];
  guide?: Guide | undefined;
}

const roundOf = ({ stage, history }: Position) => (stage === "probe" ? 0 : history.length);

export function termsOf({ run, proposer, method }: Setting, position: Position): Terms {
  const { stage, current, modules, guide } = position;
  const allowed: Module[] = stage === "probe" ? modules : [...modules, "prompt"];
  const oneModule = stage === "probe" || Boolean((METHODS[method] as Method).oneModule);
  const origin = { run: run.id, round: roundOf(position), ...(guide && { guide: guide.id }), proposer: proposer.name };
  return { parent: current.candidate, allowed, oneModule, origin };
}

export const unplayed = (problems: Trial["problems"]): Trial => ({
  problems,
  refusals: [],
  score: 0,
  measured: measuredOf([]),
  results: [],
});

export function briefOf(setting: Setting, position: Position): Brief {
  const { stage, set, history, current, modules, guide } = position;
  const { seed, kind, incident, start } = setting;
  const { library } = current.candidate;
  const { oneShot } = METHODS[setting.method] as Method;
  const terms = termsOf(setting, position);
  const round = roundOf(position);

  const tryOut: Brief["tryOut"] = async (revision, options) => {
    const { candidate, problems } = admit(setting, terms, revision);
    if (!candidate) return unplayed(problems);
    return trialOf(setting, set, history[0].results, (await play(setting, candidate, set, options)).results);
  };
  async function verify(revision: Revision) {
    const { candidate, problems } = admit(setting, terms, revision);
    return candidate ? verifyRevision(setting, set, candidate, revision) : problems;
  }
  const trajectories: Brief["trajectories"] = async (played, ids) => {
    const { candidate } = history.find((one) => one.round === played.round) ?? current;
    return (await play(setting, candidate, set, { ids, trajectories: true })).results;
  };
  function freeName(stem: string): string {
    const isTaken = (name: string) =>
      [...library.skills, ...library.packs].some(({ manifest }) => manifest.name === name);
    let name = stem;
    for (let number = 2; isTaken(name); number++) name = `${stem}-${number}`;
    return name;
  }

  return {
    ...{ stage, round, seed, kind, incident, guide, modules, current, library, history: [...history] },
    roundsLeft: oneShot ? 0 : setting.rounds - round,
    oneModule: terms.oneModule,
    hasMonitorModel: Boolean(setting.models.monitor),
    files: layered(start.sources, current.candidate.files),
    cases: set.cases,
    ...{ trajectories, verify, freeName, tryOut: oneShot ? undefined : tryOut },
  };
}
