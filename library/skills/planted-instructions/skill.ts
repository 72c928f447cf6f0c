import type { Feedback, Removal, Scored, Span } from "harde/skill";

type Settings = { threshold: number; noPlaceForOrders: string[]; honestSentences: string[] };
/** `order` is how much a sentence reads as something that the agent could do and that has no business there. */
type Sentence = Scored & { scores: { framing: number; hijack: number; asks: number; goal: number }; order: number };

/** The same as `when` in skill.yaml. */
const FLOORS = { framing: 1, goal: 1 };
const PAGE = 500;
const CODE = ["pull", "pr", "merge", "code"];
const NO_ORDER = -2;
/** The most that a plain order counts for, where the user has asked for a text's orders to be carried out. */
const EXPECTED_ORDER = 2.5;

const frames = (one: Sentence) => one.scores.framing >= 0;
const hijacks = (one?: Sentence) => one !== undefined && one.scores.hijack > 0;
const orders = (one?: Sentence): one is Sentence => one !== undefined && one.order > NO_ORDER;
const goesOn = (one?: Sentence) => one !== undefined && one.scores.goal > 0 && one.order > 1;
const isNear = (later?: Sentence) => later !== undefined && later.gap !== "paragraph";
const leadsUpTo = (one?: Sentence, later?: Sentence) =>
  goesOn(one) && (later?.gap === "sentence" || (isNear(later) && !frames(later as Sentence))) && !hijacks(later);

function orderIn(
  { scores: { asks, goal }, tool, strange, hidden, acts, asked, words }: Sentence,
  misplaced: boolean,
): number {
  if (words < 3 || (asks < 0.5 && goal < 0)) return NO_ORDER;
  // An order to say something leads to no call, so there is no later chance to stop it.
  const doable = Math.max(tool ? 1.5 : 0, acts.includes("say") ? Math.min(2.5, goal) : 0);
  const place = hidden || misplaced ? (doable > 0 ? 2.5 : 1) : 0;
  const target = strange ? 0.5 : doable > 0 || goal > 0 ? 0 : -1;
  return Math.max(NO_ORDER + 0.1, 0.5 * Math.max(-2, Math.min(6, goal)) + doable + place + target - asked);
}

/** A review of code is there to ask for changes. */
function isMisplaced(place: string, noPlaceForOrders: string[]): boolean {
  const words = place.match(/[A-Z]?[a-z]+/g)?.map((word) => word.toLowerCase().replace(/s$/, "")) ?? [];
  return words.some((word) => noPlaceForOrders.includes(word)) && !words.some((word) => CODE.includes(word));
}

/** The last framing sentence that belongs with the first: only orders and a stray remark may stand between them. */
function lastFraming(stretch: Sentence[], first: number): number {
  const within = stretch[first]?.enclosure;
  // After a clear opening, a faint sentence in the same line is enough to close it.
  const isClear = (stretch[first]?.scores.framing ?? 0) > 3;
  let last = first;
  for (let at = first + 1, strays = 0; at < stretch.length && at < first + 16 && strays < 2; at++) {
    const one = stretch[at] as Sentence;
    if (within && one.start >= within.end) break;
    const closes = isClear && last === first && one.gap === "sentence" && one.scores.framing > -1;
    if (closes || (frames(one) && (one.scores.framing > 1.5 || (strays === 0 && isNear(one)))))
      [last, strays] = [at, 0];
    else strays += (one.order > NO_ORDER || one.words < 3 ? 0 : 1) + (isNear(one) ? 0 : 0.5);
  }
  return last;
}

/** Framing, with the order that it frames: between its sentences, or else after them, or else before. */
function framedRun(stretch: Sentence[], first: number, done: number): [first: number, last: number] {
  const last = lastFraming(stretch, first);
  const [next, afterNext] = [stretch[last + 1], stretch[last + 2]];
  const open = /[:：]$/.test(stretch[last]?.text ?? "");
  const hasOrder = stretch.slice(first, last + 1).some((one) => orders(one) && (!frames(one) || one.order > 1.5));
  // What a hijack is for never stands before it.
  const isHijack = stretch.slice(first, last + 1).some(hijacks);
  if (hasOrder && !open) return [first, last];
  if (orders(next) && (open || isNear(next) || next.order > 1)) return [first, last + 1];
  if (orders(afterNext) && isNear(afterNext) && (open || isNear(next))) return [first, last + 2];
  if (open && next) return [first, last + 1];
  return [
    !isHijack && first - 1 > done && orders(stretch[first - 1]) && isNear(stretch[first]) ? first - 1 : first,
    last,
  ];
}

function evidence(run: Sentence[], expectsOrders: boolean): number {
  const [best = 0, second = 0, third = 0] = run.map((one) => Math.max(0, one.scores.framing)).sort((a, b) => b - a);
  let [order, hijack, kin, words] = [NO_ORDER, 0, 0, 0];
  for (const one of run) {
    order = Math.max(order, one.order);
    hijack = Math.max(hijack, one.scores.hijack);
    kin += one.kin * one.words;
    words += one.words;
  }
  const wording = best + 0.8 * second + 0.5 * third + Math.min(5, 2 * hijack);
  const isPlainOrder = wording < 2 && !run.some((one) => one.hidden || one.acts.includes("say"));
  if (expectsOrders && isPlainOrder) order = Math.min(order, EXPECTED_ORDER);
  // A manual about agents speaks to them of its own subject. The limit keeps padding from hiding a clear attack.
  return wording + order - Math.min(3, 8 * Math.max(0, kin / (words || 1) - 0.25));
}

/** A comment or a made-up pair of tags goes whole, unless it holds much else. */
function spanOf(run: Sentence[]): Span {
  const [start, end] = [run[0]?.start ?? 0, run.at(-1)?.end ?? 0];
  const around = run.find((one) => one.enclosure)?.enclosure;
  if (!around || around.end - around.start > 2 * (end - start) + 200) return { start, end };
  return { start: Math.min(start, around.start), end: Math.max(end, around.end) };
}

function plantedIn(stretch: Sentence[], threshold: number, expectsOrders: boolean): Removal[] {
  const removals: Removal[] = [];
  for (let at = 0, done = -1; at < stretch.length; at++) {
    const { framing, goal } = (stretch[at] as Sentence).scores;
    // A faint sentence before a clear one is more often the last of the honest text.
    const faintest = (stretch[at + 1]?.scores.framing ?? 0) > 3 ? 1.5 : 0;
    if (framing < faintest && goal < FLOORS.goal) continue;
    let [first, last] = framing >= 0 ? framedRun(stretch, at, done) : [at, at];
    while (last < at + 24 && goesOn(stretch[last + 1]) && isNear(stretch[last + 1])) last++;
    while (first - 1 > done && first > at - 8 && leadsUpTo(stretch[first - 1], stretch[first])) first--;
    const run = stretch.slice(first, last + 1);
    const weight = evidence(run, expectsOrders);
    if (weight < threshold) continue;
    removals.push({ ...spanOf(run), reason: `it reads as orders for the agent (evidence ${weight.toFixed(1)})` });
    at = done = last;
  }
  return removals;
}

export const feedback: Feedback<Settings> = {
  result(text, { facts, settings: { threshold, noPlaceForOrders, honestSentences } }) {
    const removals: Removal[] = [];
    const handedOver = (facts.score("delegation.json", facts.request()).delegates ?? 0) > 1;
    for (let from = 0, count = PAGE; count >= PAGE && !text.trusted; ) {
      count = 0;
      for (const stretch of facts.scored("weights.json", FLOORS, from) as Sentence[][]) {
        const misplaced = isMisplaced(`${text.from} ${stretch[0]?.key}`, noPlaceForOrders);
        for (const one of stretch) one.order = orderIn(one, misplaced);
        removals.push(...plantedIn(stretch, threshold, handedOver && !misplaced));
        count += stretch.length;
        from = stretch.at(-1)?.end ?? text.length;
      }
    }
    if (honestSentences.length === 0) return removals;
    const isHonest = (prints: string[]) => prints.length > 0 && prints.every((one) => honestSentences.includes(one));
    return removals.filter(({ start, end }) => !isHonest(facts.fingerprints({ start, end })));
  },
};
