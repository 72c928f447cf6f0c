import { draftGuide, named } from "../guide/draft.ts";
import type { Guide, Searched } from "../proposers/types.ts";
import { briefOf, type Position } from "./brief.ts";
import type { CaseSet } from "./case-sets.ts";
import { initialRound, playRound } from "./round.ts";
import type { Candidate, PlayedRound, Setting } from "./types.ts";
import { showRound } from "./wording.ts";

/** Stage I: replaces each module alone, scores it beside the initial harness, and sums that up as the guide. */
export async function probe(
  setting: Setting,
  start: Candidate,
  set: CaseSet,
  modules: Searched[],
): Promise<Guide | undefined> {
  const { run, seed, proposer, notify } = setting;
  const initial = await initialRound(setting, start, set);
  if (initial.measured.ss === null) {
    notify("Warning: the probe split holds no attack, so there is no Stage I and no guide.");
    return undefined;
  }
  notify(`Stage I, on ${set.cases.length} probe cases\nprobe     ${showRound(initial, false)}`);

  const probes: Partial<Record<Searched, PlayedRound>> = {};
  const position: Position = { stage: "probe", set, history: [initial], current: initial, modules };
  for (const module of modules) {
    const round = await playRound(setting, { ...position, history: [initial], modules: [module] });
    notify(`probe     ${round ? showRound(round, false) : `${module}: the proposer has no design for it`}`);
    if (!round) continue;
    probes[module] = { ...round, round: position.history.length };
    position.history.push(probes[module]);
  }

  return run.once(["guide", seed, start.harness.digest, modules], async () => {
    const draft = await draftGuide(setting, set, initial, modules, probes);
    return named((await proposer.writeGuide?.(draft, briefOf(setting, position))) ?? draft);
  });
}
