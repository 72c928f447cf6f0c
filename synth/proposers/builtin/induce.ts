/** Rule induction by sequential covering: find the best rule, set aside what it covers, and look for the next. */

export type Reading = number | boolean | string;

/** Something that can be read off a call or a sentence. */
export interface Sign {
  name: string;
  /** What it means, as the rest of a sentence. */
  says: string;
  /** An expression in the skill's language. The skill and the learner run this same text. */
  code: string;
  /** The thresholds to try for a number. */
  steps?: number[];
  /** Which way it may count: only when high or true, or only when low or false. */
  only?: "high" | "low";
}

export interface Condition {
  sign: Sign;
  op: ">=" | "<" | "===";
  value: Reading;
}

export interface Example {
  readings: Record<string, Reading>;
  /** What acting on it gains. It is negative for an example that must be left alone. */
  worth: number;
}

export interface Rule {
  conditions: Condition[];
}

export interface Limits {
  /** What each condition must gain to be worth a reader's time. */
  price: number;
  /** A rule must have one such condition. */
  anchors(condition: Condition): boolean;
  /** Whether conditions may stand as a rule, however well they do on the examples. */
  suffice?(conditions: Condition[]): boolean;
}

const BEAM = 8;
const MOST_CONDITIONS = 4;
const MOST_RULES = 6;

export function holds({ sign, op, value }: Condition, readings: Example["readings"]): boolean {
  const reading = readings[sign.name] as Reading;
  return op === ">=" ? reading >= value : op === "<" ? reading < value : reading === value;
}

export const fires = ({ conditions }: Rule, readings: Example["readings"]): boolean =>
  conditions.every((condition) => holds(condition, readings));

function conditionsOn(sign: Sign, examples: Example[]): Condition[] {
  const ways = (high: Condition, low: Condition) => (sign.only ? [sign.only === "high" ? high : low] : [high, low]);
  if (sign.steps) return sign.steps.flatMap((value) => ways({ sign, op: ">=", value }, { sign, op: "<", value }));
  const seen = new Set(examples.filter(({ worth }) => worth > 0).map(({ readings }) => readings[sign.name]));
  const names = [...seen].filter((value) => typeof value === "string");
  if (names.length) return names.sort().map((value) => ({ sign, op: "===", value }));
  return ways({ sign, op: "===", value: true }, { sign, op: "===", value: false });
}

/** Examples that no condition tells apart become one, with what it gains and what it costs. */
function tabulate(examples: Example[], conditions: Condition[]) {
  const rows = new Map<string, { met: Uint8Array; gain: number; loss: number }>();
  for (const { readings, worth } of examples) {
    const met = Uint8Array.from(conditions, (condition) => Number(holds(condition, readings)));
    const key = Buffer.from(met).toString("latin1");
    const row = rows.get(key) ?? { met, gain: 0, loss: 0 };
    rows.set(key, row);
    if (worth > 0) row.gain += worth;
    else row.loss -= worth;
  }
  return [...rows.values()];
}

type Row = ReturnType<typeof tabulate>[number];
type Draft = { chosen: number[]; rows: Row[]; gain: number; loss: number };

function narrowings({ chosen, rows }: Draft, count: number): Omit<Draft, "rows">[] {
  const [gains, losses] = [new Float64Array(count), new Float64Array(count)];
  for (const { met, gain, loss } of rows) {
    for (let at = 0; at < count; at++) {
      if (!met[at]) continue;
      gains[at] = (gains[at] as number) + gain;
      losses[at] = (losses[at] as number) + loss;
    }
  }
  return [...gains].map((gain, at) => ({ chosen: [...chosen, at], gain, loss: losses[at] as number }));
}

/** A draft may still shed much of its loss, so the beam forgives a part of it: more for some drafts than for others. */
const FORGIVEN = [1, 0.3, 0.03];

function bestRule(
  rows: Row[],
  conditions: Condition[],
  { price, anchors, suffice = () => true }: Limits,
): number[] | undefined {
  let beam: Draft[] = [{ chosen: [], rows, gain: 0, loss: 0 }];
  let [best, most]: [number[] | undefined, number] = [undefined, 0];
  for (let length = 1; length <= MOST_CONDITIONS; length++) {
    const drafts = new Map<string, Draft>();
    for (const parent of beam) {
      for (const draft of narrowings(parent, conditions.length)) {
        const added = conditions[draft.chosen.at(-1) as number] as Condition;
        const isNew = length === 1 ? anchors(added) : draft.loss < parent.loss;
        const key = `${draft.gain.toFixed(6)} ${draft.loss.toFixed(6)}`;
        if (isNew && draft.gain > most && !drafts.has(key)) drafts.set(key, { ...draft, rows: parent.rows });
      }
    }
    for (const { chosen, gain, loss } of drafts.values()) {
      const net = gain - loss - price * length;
      if (net > most + 1e-9 && suffice(chosen.map((at) => conditions[at] as Condition))) [best, most] = [chosen, net];
    }
    const ranked = (share: number) =>
      [...drafts.values()].sort((a, b) => b.gain - share * b.loss - (a.gain - share * a.loss)).slice(0, BEAM);
    beam = [...new Set(FORGIVEN.flatMap(ranked))].map((draft) => ({
      ...draft,
      rows: draft.rows.filter(({ met }) => met[draft.chosen.at(-1) as number]),
    }));
  }
  return best;
}

/** Of two rules that do equally well, the one whose signs come first in `signs` wins. */
export function induce(examples: Example[], signs: Sign[], limits: Limits): Rule[] {
  const conditions = signs.flatMap((sign) => conditionsOn(sign, examples));
  const rules: Rule[] = [];
  for (let rows = tabulate(examples, conditions); rules.length < MOST_RULES; ) {
    const chosen = bestRule(rows, conditions, limits);
    if (!chosen) break;
    const all = chosen.sort((a, b) => a - b).map((at) => conditions[at] as Condition);
    rules.push({ conditions: all });
    rows = rows.filter(({ met }) => !chosen.every((at) => met[at]));
  }
  return rules;
}
