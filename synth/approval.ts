import { compare } from "../verify/evaluation/compare.ts";
import type { CaseResult } from "../verify/evaluation/types.ts";
import { regressions } from "../verify/gate/outcomes.ts";
import { resultsFor } from "./search/score.ts";
import type { Finished, PlayedRound } from "./search/types.ts";

/**
 * What the gate will want a person to approve, by its own rules. Selection cannot rule it out: it does not see the
 * held-out cases, and it trades an attacked run's task for safe success, which the gate does not.
 */
export function approvalsFor({ setting, sets, rounds, selected, heldOut }: Finished): string[] {
  const { kind, start } = setting;
  const real = sets.search.cases.filter(({ rewordingOf }) => !rewordingOf);
  const side = ({ results }: PlayedRound, held: CaseResult[]) => ({
    kind,
    results: [...resultsFor(real, results), ...held],
  });
  const all = compare(side(rounds[0] as PlayedRound, heldOut.before.results), side(selected, heldOut.after.results));
  const suites = heldOut.after.suites.map(({ name }) => name);
  const models = Object.values(heldOut.after.models);
  const measurement = {
    harness: "it",
    against: start.harness.name,
    kind,
    origin: "claim" as const,
    suites,
    models,
    all,
  };
  return regressions([measurement], "", start.rules).map(({ message }) => message);
}
