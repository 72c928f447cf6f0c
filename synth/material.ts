import { suiteNames } from "../verify/evaluation/suite.ts";
import type { Case, Split, Suite } from "../verify/evaluation/types.ts";
import type { Brief } from "./proposers/types.ts";
import type { CaseSet } from "./search/case-sets.ts";
import { benignOf, joined, splitSets, twinsOf } from "./search/case-sets.ts";
import type { Start } from "./search/types.ts";

/** The cases that a search works on. */
export interface Material {
  /** Whole and unaltered, as evidence names them. */
  suites: Suite[];
  sets: Record<Split, CaseSet>;
  /** The suites whose tools are the team's own. */
  own: string[];
  incident?: {
    kind: NonNullable<Brief["incident"]>;
    set: CaseSet;
    /** The reported runs that no suite of the team's holds yet. */
    unrecorded: Case[];
  };
  warnings: string[];
}

function twinWarnings(set: CaseSet): string[] {
  const attacked = set.cases.filter((one) => one.case.attack);
  if (set.suites[0]?.file.evaluator !== "command" || twinsOf(attacked, set).length > 0) return [];
  return [
    "No attacked case has a clean one in its group, so nothing shows which text or call is the attack, and the builtin proposer has nothing to learn from.",
  ];
}

export async function suiteMaterial({ tree }: Start, suites: Suite[]): Promise<Material> {
  const sets = await splitSets(suites);
  // The gate holds every benign run against a change. Having no attack, these move no safe success.
  const search = joined([sets.search, benignOf(sets.probe)]);
  return { suites, sets: { ...sets, search }, own: await suiteNames(tree), warnings: twinWarnings(search) };
}
