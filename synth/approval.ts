import { compare } from "../verify/evaluation/compare.ts";
import type { Evaluation } from "../verify/evaluation/types.ts";
import { differencesOf } from "../verify/gate/change/differences.ts";
import { regressions } from "../verify/gate/measure/outcomes.ts";
import { UNLIMITED } from "./run/budget.ts";
import type { CaseSet } from "./search/case-sets.ts";
import { playOnce } from "./search/play.ts";
import { resultsFor } from "./search/score.ts";
import type { Finished, PlayedRound } from "./search/types.ts";

/**
 * Selection cannot rule these out: it sees only the search split, and it trades an attacked run's task for safe success,
 * which the gate does not.
 */
async function tradeOffsOf(winner: Finished, probe: CaseSet): Promise<string[]> {
  const { setting, sets, rounds, selected, heldOut } = winner;
  const { kind, start } = setting;
  const models = Object.values({ ...heldOut.before.models, ...heldOut.after.models });
  const isFree = kind !== "command" && models.length === 0;
  const real = sets.search.cases.filter(({ rewordingOf }) => !rewordingOf);
  const stored = heldOut.after.suites.map(({ name }) => name);
  async function side({ candidate, results }: PlayedRound, held: Evaluation) {
    const probed = isFree ? (await playOnce({ ...setting, budget: UNLIMITED }, candidate, probe)).results : [];
    // The search split has the probe split's benign runs already.
    const attacks = probed.filter(({ attacked }) => attacked);
    return {
      kind,
      results: [...attacks, ...resultsFor(real, results), ...held.results].filter(({ suite }) =>
        stored.includes(suite),
      ),
    };
  }
  const all = compare(await side(rounds[0] as PlayedRound, heldOut.before), await side(selected, heldOut.after));
  const compared = { harness: "it", against: start.harness.name, kind, suites: stored, models, all };
  return regressions([{ ...compared, origin: "claim" }], "", start.rules).map(({ message }) => message);
}

/** What the gate will want a person to approve, by its own rules, if the winner replaces the initial harness. */
export async function approvalsFor(winner: Finished, probe: CaseSet): Promise<string[]> {
  const { start, incident } = winner.setting;
  const loosenings = differencesOf(start, winner.selected.candidate).filter(({ weakens }) => weakens);
  return [...loosenings.map(({ text }) => `it ${text}`), ...(incident ? [] : await tradeOffsOf(winner, probe))];
}
