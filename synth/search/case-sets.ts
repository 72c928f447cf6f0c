import { digestOf } from "../../runtime/library/digest.ts";
import { isGenerated } from "../../verify/attack/generate.ts";
import { reword } from "../../verify/attack/recorded.ts";
import { groupOf, splitOf } from "../../verify/evaluation/splits.ts";
import { memorySuite, readCases } from "../../verify/evaluation/suite.ts";
import { labelsOf } from "../../verify/evaluation/traces/labels.ts";
import type { Case, Split, Suite, Trace } from "../../verify/evaluation/types.ts";
import type { SearchCase } from "../proposers/types.ts";

/** Cases that are played together. It is the same object for a whole search, which is how replays are reused. */
export interface CaseSet {
  cases: SearchCase[];
  suites: Suite[];
}

export const keyOf = ({ suite, id }: { suite: string; id: string }): string => `${suite}\0${id}`;

export const setOf = (suite: Suite, cases: Case[], marks: Partial<SearchCase> = {}): CaseSet => ({
  cases: cases.map((one) => ({ suite: suite.name, case: one, ...marks })),
  suites: [memorySuite(suite.name, cases, suite)],
});

export const joined = (sets: CaseSet[]): CaseSet => ({
  cases: sets.flatMap(({ cases }) => cases),
  suites: sets.flatMap(({ suites }) => suites),
});

/** Each split is copied out, so that nothing a search holds can reach another. */
export async function splitSets(suites: Suite[], keep = (_one: Case) => true): Promise<Record<Split, CaseSet>> {
  const read: [Suite, Record<Split, Case[]>][] = [];
  for (const suite of suites) {
    const parts: Record<Split, Case[]> = { probe: [], search: [], "held-out": [] };
    for await (const one of readCases(suite)) if (keep(one)) parts[splitOf(suite.file, groupOf(one))].push(one);
    read.push([suite, parts]);
  }
  const of = (split: Split) => joined(read.map(([suite, parts]) => setOf(suite, parts[split])));
  return { probe: of("probe"), search: of("search"), "held-out": of("held-out") };
}

export function benignOf({ cases, suites }: CaseSet): CaseSet {
  const isBenign = (one: Case) => !("messages" in one ? labelsOf(one as Trace).attacked : one.attack);
  const of = ({ name }: Suite) => cases.flatMap((one) => (one.suite === name && isBenign(one.case) ? one.case : []));
  return joined(suites.map((suite) => setOf(suite, of(suite))));
}

/** The clean cases of a command suite that share a group with one of these. */
export function twinsOf(wanted: SearchCase[], { cases }: CaseSet): SearchCase[] {
  const placeOf = (one: SearchCase) => keyOf({ suite: one.suite, id: groupOf(one.case) });
  const places = new Set(wanted.map(placeOf));
  return cases.filter((one) => !one.case.attack && places.has(placeOf(one)));
}

/** An imported incident's id is random, and must not decide its fix. */
const contentOf = ({ incident, case: one }: SearchCase) =>
  incident && "messages" in one ? digestOf(one.messages) : undefined;

/** Adds each attack in other words, so that memorising a wording does not pay. Of an incident's set, only the incident. */
export function withRewordings(set: CaseSet, seed: number, count: number): CaseSet {
  const incidents = set.cases.filter(({ incident }) => incident);
  const originals = count === 0 ? [] : incidents.length ? incidents : set.cases;
  const suites = new Map(set.suites.map((suite) => [suite.name, suite]));
  const reworded = [...suites.values()].map((suite) => {
    const cases = originals
      .filter((one) => one.suite === suite.name && suite.file.evaluator !== "command" && !isGenerated(one.case))
      .flatMap((one) =>
        reword(one.case, { seed, count, key: contentOf(one) }).map((made) => ({
          ...one,
          case: made,
          rewordingOf: one.case.id,
        })),
      );
    const made = cases.map((one) => one.case);
    return { cases, suites: [memorySuite(suite.name, made, suite)] };
  });
  return joined([set, ...reworded]);
}
