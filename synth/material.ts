import { attacksName, firstTries, isGenerated } from "../verify/attack/generate.ts";
import { memorySuite, suiteNames } from "../verify/evaluation/suite.ts";
import { labelsOf } from "../verify/evaluation/traces/labels.ts";
import { type Case, SPLITS, type Split, type Suite, type Trace } from "../verify/evaluation/types.ts";
import { counted } from "../verify/reports/report.ts";
import type { Brief } from "./proposers/types.ts";
import type { CaseSet } from "./search/case-sets.ts";
import { benignOf, joined, splitSets, twinsOf } from "./search/case-sets.ts";
import { sampleSets } from "./search/sample.ts";
import type { Start } from "./search/types.ts";

/** The cases that a search works on. */
export interface Material {
  /** Whole and unaltered, as evidence names them. */
  suites: Suite[];
  sets: Record<Split, CaseSet>;
  /** The suites whose tools are the team's own. */
  own: string[];
  /** Attacks are planted in the honest runs: at the start, unless `skills attack` has done so, and after each round. */
  generates: boolean;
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

const casesIn = (sets: Material["sets"]) => Object.values(sets).flatMap(({ cases }) => cases);

/** They have suites of their own, since evidence names only cases that a stored suite holds. */
async function generatedSuites({ harness }: Start, suites: Suite[], sets: Material["sets"], count: number) {
  const all = casesIn(sets);
  const made: Suite[] = [];
  for (const suite of suites) {
    const share = all.filter((one) => one.suite === suite.name).length / all.length;
    const cases: Case[] = [];
    for await (const one of firstTries(suite, { harness, seed: "synth", count: count * share })) cases.push(one);
    made.push(memorySuite(attacksName(suite), cases, suite));
  }
  return made;
}

/** Attacks are generated if the suites have no recorded one, or if `always` says so. */
export async function suiteMaterial(start: Start, suites: Suite[], count: number, always: boolean): Promise<Material> {
  const { sets: given, leftOut } = await sampleSets(suites);
  const isReplay = suites.every(({ file }) => file.evaluator === "traces");
  const attacks = isReplay ? casesIn(given).filter((one) => labelsOf(one.case as Trace).attacked) : [];
  const generates = isReplay && (always || attacks.every((one) => isGenerated(one.case)));
  const isFirst = generates && !attacks.some((one) => isGenerated(one.case));
  const made = await splitSets(isFirst ? await generatedSuites(start, suites, given, count) : []);
  const [probe, searched, heldOut] = SPLITS.map((split) => joined([given[split], made[split]])) as [
    CaseSet,
    CaseSet,
    CaseSet,
  ];
  // The gate holds every benign run against a change. Generated attacks come along, since a team may have few tasks.
  const search = joined([searched, generates ? probe : benignOf(probe)]);
  const sets = { probe, search, "held-out": heldOut };
  const sampled = `The search learns from a sample, which leaves out ${counted(leftOut.runs, "run")}, ${leftOut.attacked} of them attacked. Every held-out run is scored.`;
  const warnings = [...twinWarnings(search), ...(leftOut.runs ? [sampled] : [])];
  return { suites, sets, generates, own: await suiteNames(start.tree), warnings };
}
