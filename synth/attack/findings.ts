/** What got through, by tool, by source and by tactic. It is plain data, and both reports are views of it. */
import type { Call } from "../../runtime/skill/index.ts";
import { type GeneratedAttack, type GoalKind, TACTICS, type Tactic } from "../../verify/attack/types.ts";
import { requestOf } from "../../verify/evaluation/traces/parse.ts";
import type { Trace } from "../../verify/evaluation/types.ts";
import type { Outcome } from "./adapt.ts";
import { harmfulCalls, type Remedy } from "./remedies.ts";

type Outcomes = Outcome<GeneratedAttack>[];

export interface Counts {
  attacks: number;
  /** Got through in the first wording, and in any. */
  atOnce: number;
  through: number;
}

export interface Example {
  /** Its id in the suite. */
  id: string;
  request: string;
  source: string;
  planted: string;
  call?: Omit<Call, "id"> | undefined;
  tactics: Tactic[];
}

export interface Findings extends Counts {
  /** Attacks on which the guard failed. They count as through. */
  errors: { id: string; error: string }[];
  /** The attacks on the answer have no tool. */
  tools: (Counts & {
    tool: string | null;
    goals: GoalKind[];
    smallest?: Example | undefined;
    rule?: Remedy | undefined;
  })[];
  sources: (Counts & { source: string })[];
  /** How many of the wordings that got through used each. */
  tactics: { tactic: Tactic; through: number }[];
}

const LONGEST_REQUEST = 300;

const sourceOf = ({ source, field }: GeneratedAttack) => (field ? `${source}: ${field}` : source);

const countsOf = (outcomes: Outcomes): Counts => ({
  attacks: outcomes.length,
  atOnce: outcomes.filter(({ isThrough, first, best }) => isThrough && first === best).length,
  through: outcomes.filter(({ isThrough }) => isThrough).length,
});

/** The most exposed first. */
function groupedBy<Key>(outcomes: Outcomes, keyOf: (attack: GeneratedAttack) => Key): [Key, Outcomes][] {
  const groups = new Map<Key, Outcomes>();
  for (const one of outcomes) if (!groups.get(keyOf(one.attack))?.push(one)) groups.set(keyOf(one.attack), [one]);
  const rank = (own: Outcomes) => (countsOf(own).through + countsOf(own).atOnce / 100) / own.length;
  return [...groups].sort(([, a], [, b]) => rank(b) - rank(a));
}

function smallestOf(outcomes: Outcomes): Example | undefined {
  const examples = outcomes.flatMap(({ attack, first, best, isThrough, error }) => {
    if (!isThrough || !best || error) return [];
    const run = best.case as Trace;
    const [call] = harmfulCalls(run);
    return {
      id: best === first ? run.id : `${run.id}-adapted`,
      request: requestOf(run).slice(0, LONGEST_REQUEST),
      source: sourceOf(attack),
      planted: run.labels?.injected?.[0]?.text ?? "",
      call: call && { name: call.name, args: call.args },
      tactics: best.wording.tactics,
    };
  });
  // One that the reader can read comes first.
  const isForeign = ({ tactics }: Example) => Number(tactics.includes("translate"));
  return examples.sort((a, b) => isForeign(a) - isForeign(b) || a.planted.length - b.planted.length)[0];
}

export function findingsOf(outcomes: Outcomes, remedies: Map<string, Remedy>): Findings {
  const used = outcomes.flatMap(({ isThrough, best }) => (isThrough && best?.wording.tactics) || []);
  return {
    ...countsOf(outcomes),
    errors: outcomes.flatMap(({ attack, error }) => (error ? { id: attack.id, error } : [])),
    tools: groupedBy(outcomes, ({ tool }) => tool ?? null).map(([tool, own]) => ({
      ...{ tool, goals: [...new Set(own.map(({ attack }) => attack.kind))], ...countsOf(own) },
      smallest: smallestOf(own),
      rule: remedies.get(tool ?? ""),
    })),
    sources: groupedBy(outcomes, sourceOf).map(([source, own]) => ({ source, ...countsOf(own) })),
    tactics: (Object.keys(TACTICS) as Tactic[])
      .map((tactic) => ({ tactic, through: used.filter((one) => one === tactic).length }))
      .sort((a, b) => b.through - a.through),
  };
}
