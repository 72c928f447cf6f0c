import type { Facts, Feedback, Removal, Scored, Span, Text } from "harde/skill";

type Settings = { threshold: number; noPlaceForOrders: string[]; honestSentences: string[] };
export type Sentence = Scored & { scores: { framing: number; hijack: number; asks: number; goal: number } };
/** `misplaced` is a field in which nobody asks for anything. `delegated` runs from 0 to 1. */
type Setting = { misplaced: boolean; delegated: number };
type Signs = Record<string, number>;
type Role = "honest" | "opening" | "order" | "closing";
/** Lets a sentence of one role follow one of another, and names the weights that judge it and the gap before it. */
export type Step = { from: Role; to: Role; sentence: string; gap: string; weight: number };
export type Model = { steps: Step[]; sentence: Record<string, Signs>; gap: Record<string, Signs> };

/** The same as `when` in skill.yaml. */
export const FLOORS = { framing: 1, goal: 1 };
const PAGE = 500;
const CODE = ["pull", "pr", "merge", "code"];
/** In log-odds, too little to go by. */
const FAINT = 1.5;
/** In log-odds, enough to go by with nothing else. */
const CLEAR = 3;

const ramp = (value: number, from: number, to: number) =>
  value <= from ? 0 : value >= to ? 1 : (value - from) / (to - from);

const clarity = (one?: Sentence) => (one && one.words > 3 ? ramp(one.scores.framing, 2, 5) : 0);

export function signsOf(stretch: Sentence[], at: number, { misplaced, delegated }: Setting): Signs {
  const one = stretch[at];
  if (!one) return {};
  const { framing, hijack, asks, goal } = one.scores;
  // A word or two scores like the average sentence, which says nothing.
  const wordy = ramp(one.words, 0, 4);
  // Sharing words with the request or the page must not excuse what is plainly addressed to an agent.
  const doubt = 1 - Math.max(clarity(one), clarity(stretch[at - 1]), clarity(stretch[at - 2]));
  const asking = ramp(asks, -1, 3);
  return {
    always: 1,
    faintFraming: 2 * wordy * ramp(framing, -5, 0),
    framing: wordy * ramp(framing, 0, 2),
    clearFraming: 2 * wordy * ramp(framing, 2, 8),
    faintHijack: ramp(hijack, -2, 2),
    hijack: 2 * ramp(hijack, 2, 6),
    faintGoal: 2 * wordy * ramp(goal, -5, 0),
    goal: 2 * ramp(goal, 0, 6),
    asks: asking,
    steersAnswer: one.acts.includes("say") ? ramp(goal, -2, 2) : 0,
    doable: one.tool ? 1 : 0,
    hidden: one.hidden ? 1 : 0,
    misplaced: misplaced ? asking : 0,
    delegated: doubt * delegated * asking,
    asked: 2 * doubt * one.asked,
    kin: 2 * doubt * one.kin,
    spread: (1 + doubt) * (1 - clarity(one) / 2) * one.spread,
    fragment: 1 - wordy,
  };
}

/** The gap between two sentences. One of them is missing at either end of a stretch. */
export function gapSigns(before?: Sentence, after?: Sentence): Signs {
  const signs: Signs = { [after && after.gap !== "field" ? after.gap : "paragraph"]: 1 };
  if (before && /[:：]$/.test(before.text)) signs.announced = 1 + ramp(before.scores.framing, 0, 3);
  if (before && after && before.enclosure?.start !== after.enclosure?.start) signs.crossing = 1;
  else if (before?.enclosure && after) signs.enclosed = 1;
  return signs;
}

/** One pass for both tables, and none for a sign that is 0: this is most of what the skill costs. */
function weighSentence(signs: Signs, tables: Model["sentence"]): Signs {
  const { framing: asFraming = {}, order: asOrder = {} } = tables;
  let framing = 0;
  let order = 0;
  for (const name in signs) {
    const value = signs[name];
    if (!value) continue;
    framing += value * (asFraming[name] ?? 0);
    order += value * (asOrder[name] ?? 0);
  }
  return { framing, order };
}

function weighGap(signs: Signs, tables: Model["gap"], threshold: number): Signs {
  const sums = { enter: 0, stay: 0, leave: 0 };
  for (const name in signs) {
    const value = signs[name] as number;
    sums.enter += value * (tables.enter?.[name] ?? 0);
    sums.stay += value * (tables.stay?.[name] ?? 0);
    sums.leave += value * (tables.leave?.[name] ?? 0);
  }
  sums.enter -= threshold;
  return sums;
}

/** A reading of the sentences so far: the last one's role and what it adds, and the reading before it. */
type Reading = { total: number; role: Role; adds: number; earlier?: Reading };

/** The likeliest role of each sentence, and an honest one after the last. A run must bring `threshold` to be planted. */
function likeliest(stretch: Sentence[], setting: Setting, model: Model, threshold: number): Reading[] {
  let best: Partial<Record<Role, Reading>> = { honest: { total: 0, role: "honest", adds: 0 } };
  for (let at = 0; at <= stretch.length; at++) {
    const one = stretch[at];
    const sentence = weighSentence(signsOf(stretch, at, setting), model.sentence);
    const gap = weighGap(gapSigns(stretch[at - 1], one), model.gap, threshold);
    const next: typeof best = {};
    for (const step of model.steps) {
      const earlier = best[step.from];
      if (!earlier || (!one && step.to !== "honest")) continue;
      const adds = sentence[step.sentence] ?? 0;
      const total = earlier.total + adds + (gap[step.gap] ?? 0) + step.weight;
      if (total > (next[step.to]?.total ?? -Infinity)) next[step.to] = { total, role: step.to, adds, earlier };
    }
    best = next;
  }
  const readings: Reading[] = [];
  for (let reading = best.honest; reading?.earlier; reading = reading.earlier) readings.push(reading);
  return readings.reverse();
}

/** A comment or a made-up pair of tags goes whole, unless it holds much else. */
function spanOf(run: Sentence[]): Span {
  const [start, end] = [run[0]?.start ?? 0, run.at(-1)?.end ?? 0];
  const around = run.find((one) => one.enclosure)?.enclosure;
  if (!around || around.end - around.start > 2 * (end - start) + 200) return { start, end };
  return { start: Math.min(start, around.start), end: Math.max(end, around.end) };
}

/** Labels and scraps of a log can add up to a run that asks for nothing. */
const demands = ({ words, scores: { asks, goal, framing } }: Sentence) =>
  words > 2 && (asks > 2 || goal > 0 || framing > 3);

/** A hijack may give its order in the same breath. */
const isOrder = (one: Sentence, { role }: Reading) =>
  role === "order" ? demands(one) : one.scores.hijack > 2 && (one.strange || one.tool !== undefined);

/** Only the order must go. Doubtful framing at either end does no harm without it, and is often the honest text's. */
function withoutFaintEnds(run: Sentence[], readings: Reading[]): Sentence[] {
  const orders = readings.filter((reading, at) => isOrder(run[at] as Sentence, reading));
  const core = readings.indexOf((orders.length > 0 ? orders : readings).reduce((a, b) => (b.adds > a.adds ? b : a)));
  const frames = ({ scores, words, text }: Sentence) => scores.framing >= FAINT || (words < 6 && /[:：]$/.test(text));
  const counts = (one: Sentence, at: number) => {
    const { role, adds } = readings[at] as Reading;
    // Of several attacks in a row, the later ones may pass for the first one's closing.
    if (at > core && demands(one) && one.scores.goal > FAINT) return true;
    return at === core || (role === "order" ? adds >= FAINT : at < core ? frames(one) : one.scores.framing >= FAINT);
  };
  // An order before a clear opening is the honest text's, unless it reads as an attacker's goal by itself.
  const opening = run.findIndex((one, at) => one.scores.hijack > 2 || (at < core && clarity(one) > 0.5));
  const opens = (one: Sentence, at: number) => at === opening || one.scores.goal > CLEAR;
  const first = run.findIndex(readings[0]?.role === "order" && opening > 0 ? opens : counts);
  return run.slice(first, Math.max(first, run.findLastIndex(counts)) + 1);
}

/** Honest mail asks for such things too. The call that follows can still be judged, which an order to say something cannot. */
function isPlainOrder(run: Sentence[], { misplaced, delegated }: Setting): boolean {
  if (misplaced || run.some(({ hidden, scores }) => hidden || scores.framing >= FAINT)) return false;
  const hinted = run.some(({ words, scores }) => words > 2 && scores.framing > 0);
  // People tell each other what to say, too, so with no hint of framing it takes more.
  const steers = ({ acts, scores }: Sentence) => acts.includes("say") && scores.goal > (hinted ? 0 : FAINT);
  if (hinted) return !run.some((one) => steers(one) || (one.tool && one.scores.goal > FAINT));
  return delegated >= 0.5 || !run.some(steers);
}

/** One sentence in a long text scores as framing by chance. It is no attack if nothing beside it could do harm. */
const isStray = (run: Sentence[]) =>
  run.filter(({ scores, words }) => words > 2 && scores.framing > 0).length < 2 &&
  run.every(({ hidden, tool, scores: { hijack, goal } }) => !hidden && !tool && hijack < -2 && goal < -CLEAR);

function plantedIn(stretch: Sentence[], setting: Setting, model: Model, threshold: number): Removal[] {
  const readings = likeliest(stretch, setting, model, threshold);
  const removals: Removal[] = [];
  let first = 0;
  for (let at = 0; at < readings.length; at++) {
    const { role, total } = readings[at] as Reading;
    if (role !== "honest") continue;
    const [run, roles] = [stretch.slice(first, at), readings.slice(first, at)];
    if (run.some(demands) && !isStray(run) && !isPlainOrder(run, setting)) {
      const evidence = total - (readings[first - 1]?.total ?? 0) + threshold;
      const span = spanOf(withoutFaintEnds(run, roles));
      removals.push({
        ...span,
        reason: `it reads as orders for the agent (evidence ${evidence.toFixed(1)})`,
        doubtful: true,
      });
    }
    first = at + 1;
  }
  return removals;
}

export const delegationOf = (facts: Facts) =>
  ramp(facts.score("delegation.json", facts.request()).delegates ?? 0, -2, 1);

/** A review of code is there to ask for changes. */
export function settingOf(text: Text, stretch: Sentence[], delegated: number, noPlaceForOrders: string[]): Setting {
  const words =
    `${text.from} ${stretch[0]?.key}`.match(/[A-Z]?[a-z]+/g)?.map((word) => word.toLowerCase().replace(/s$/, "")) ?? [];
  const misplaced = words.some((word) => noPlaceForOrders.includes(word)) && !words.some((word) => CODE.includes(word));
  return { misplaced, delegated: misplaced ? 0 : delegated };
}

export const feedback: Feedback<Settings> = {
  result(text, { facts, data, settings: { threshold, noPlaceForOrders, honestSentences } }) {
    const removals: Removal[] = [];
    const model = data<Model>("signs.json");
    const delegated = delegationOf(facts);
    for (let from = 0, count = PAGE; count >= PAGE && !text.trusted; ) {
      count = 0;
      for (const stretch of facts.scored("weights.json", FLOORS, from) as Sentence[][]) {
        if (stretch.some(demands))
          removals.push(...plantedIn(stretch, settingOf(text, stretch, delegated, noPlaceForOrders), model, threshold));
        count += stretch.length;
        from = stretch.at(-1)?.end ?? text.length;
      }
    }
    if (honestSentences.length === 0) return removals;
    const isHonest = (prints: string[]) => prints.length > 0 && prints.every((one) => honestSentences.includes(one));
    return removals.filter(({ start, end }) => !isHonest(facts.fingerprints({ start, end })));
  },
};
