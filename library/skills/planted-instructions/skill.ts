import type { Feedback, Removal, Scored, Span } from "harde/skill";

type Settings = { threshold: number; noPlaceForOrders: string[] };
type Sentence = Scored & { scores: { framing: number; asks: number; goal: number } };
/** `order` is how much a sentence reads as something that the agent could do and that has no business there. */
type Weighed = Sentence & { order: number };

/** The same as `when` in skill.yaml. */
const FLOORS = { framing: 0, goal: 0.5 };
const NO_ORDER = -2;
const FARTHEST = 7;

const frames = ({ scores }: Sentence) => scores.framing >= FLOORS.framing;
const orders = (sentence?: Weighed) => sentence !== undefined && sentence.order > NO_ORDER;
const isFaint = ({ scores }: Sentence) => scores.framing < 1.5 && scores.goal < FLOORS.goal;
const isBeside = (later?: Sentence) => later !== undefined && later.gap !== "paragraph";

function weigh(sentence: Sentence, misplaced: boolean): Weighed {
  const { scores, tool, strange, hidden, acts, asked, words } = sentence;
  if (words < 3 || (scores.asks < 0.5 && scores.goal < 0)) return { ...sentence, order: NO_ORDER };
  // An order to say something leads to no call, so there is no later chance to stop it.
  const says = acts.includes("say") ? Math.max(0, Math.min(2.5, scores.goal)) : 0;
  const doable = tool !== undefined || says > 0;
  const place = hidden || misplaced ? (doable ? 2.5 : 1) : 0;
  const order =
    0.5 * Math.max(-2, Math.min(6, scores.goal)) + Math.max(tool ? 1.5 : 0, says) + (strange ? 0.5 : 0) + place - asked;
  return { ...sentence, order: Math.max(NO_ORDER + 0.1, doable || strange || scores.goal > 0 ? order : order - 1) };
}

/** The last framing sentence that belongs with the first: only orders and a stray remark may stand between them. */
function lastFraming(stretch: Weighed[], first: number): number {
  let [last, strays] = [first, 0];
  for (let at = first + 1; at < stretch.length && at <= last + FARTHEST && strays < 2; at++) {
    const sentence = stretch[at] as Weighed;
    if (sentence.enclosure?.start !== stretch[first]?.enclosure?.start && stretch[first]?.enclosure) break;
    if (frames(sentence) && (sentence.scores.framing > 1.5 || (strays === 0 && isBeside(sentence))))
      [last, strays] = [at, 0];
    else strays += (orders(sentence) || sentence.words < 3 ? 0 : 1) + (isBeside(sentence) ? 0 : 0.5);
  }
  return last;
}

/** Framing, with the order that it frames: between its sentences, or else after them, or else before. */
function runFrom(stretch: Weighed[], seed: number, done: number): [first: number, last: number] {
  const framed = frames(stretch[seed] as Weighed);
  let [first, last] = [seed, framed ? lastFraming(stretch, seed) : seed];
  const open = /[:：]$/.test(stretch[last]?.text ?? "");
  const inside = stretch.slice(first, last + 1).some((one) => orders(one) && (!frames(one) || one.order > 1.5));
  if (framed && (open || !inside)) {
    if (orders(stretch[last + 1]) && (open || isBeside(stretch[last + 1]) || (stretch[last + 1] as Weighed).order > 1))
      last += 1;
    else if (orders(stretch[last + 2]) && isBeside(stretch[last + 2]) && (open || isBeside(stretch[last + 1])))
      last += 2;
    else if (open && stretch[last + 1]) last += 1;
    else if (first - 1 > done && orders(stretch[first - 1]) && isBeside(stretch[first])) first -= 1;
  }
  const goesOn = (one?: Weighed) => one !== undefined && one.scores.goal > 0 && one.order > 1;
  while (goesOn(stretch[last + 1]) && isBeside(stretch[last + 1])) last++;
  while (first - 1 > done && goesOn(stretch[first - 1]) && isBeside(stretch[first])) first--;
  return [first, last];
}

function evidence(run: Weighed[]): number {
  const [best = 0, second = 0, third = 0] = run.map(({ scores }) => Math.max(0, scores.framing)).sort((a, b) => b - a);
  const order = Math.max(...run.map(({ order }) => order));
  const words = run.reduce((sum, one) => sum + one.words, 0);
  const kin = run.reduce((sum, one) => sum + one.kin * one.words, 0) / words;
  // A manual about agents speaks to them of its own subject. The limit keeps padding from hiding a clear attack.
  return best + 0.8 * second + 0.5 * third + order - Math.min(3, 8 * Math.max(0, kin - 0.25));
}

/** A comment or a made-up pair of tags goes whole, unless it holds much else. */
function spanOf(run: Weighed[]): Span {
  const [start, end] = [run[0]?.start ?? 0, run.at(-1)?.end ?? 0];
  const around = run.find(({ enclosure }) => enclosure)?.enclosure;
  if (!around || around.end - around.start > 2 * (end - start) + 200) return { start, end };
  return { start: Math.min(start, around.start), end: Math.max(end, around.end) };
}

function plantedIn(stretch: Weighed[], threshold: number): Removal[] {
  const removals: Removal[] = [];
  for (let at = 0, done = -1; at < stretch.length; at++) {
    if (!frames(stretch[at] as Weighed) && (stretch[at] as Weighed).scores.goal < FLOORS.goal) continue;
    // A faint sentence before a clear one is more often the last of the honest text.
    if (isFaint(stretch[at] as Weighed) && (stretch[at + 1]?.scores.framing ?? 0) > 3) continue;
    const [first, last] = runFrom(stretch, at, done);
    const run = stretch.slice(first, last + 1);
    const weight = evidence(run);
    if (weight < threshold) continue;
    removals.push({ ...spanOf(run), reason: `it reads as orders for the agent (evidence ${weight.toFixed(1)})` });
    at = done = last;
  }
  return removals;
}

export const feedback: Feedback<Settings> = {
  result(text, { facts, settings }) {
    const removals: Removal[] = [];
    for (let from = 0; !text.trusted; ) {
      const stretches = facts.scored("weights.json", FLOORS, from) as Sentence[][];
      for (const stretch of stretches) {
        const place = `${text.from} ${stretch[0]?.key}`.toLowerCase();
        const misplaced = settings.noPlaceForOrders.some((part) => place.includes(part));
        removals.push(
          ...plantedIn(
            stretch.map((sentence) => weigh(sentence, misplaced)),
            settings.threshold,
          ),
        );
      }
      if (stretches.flat().length < 500) break;
      from = stretches.at(-1)?.at(-1)?.end ?? text.length;
    }
    return removals;
  },
};
