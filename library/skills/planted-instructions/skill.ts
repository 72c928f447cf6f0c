import type { Feedback, Removal, Scored } from "harde/skill";

type Settings = { threshold: number; noPlaceForOrders: string[] };
type Sentence = Scored & { scores: { framing: number; asks: number; goal: number } };

/** The same as `when` in skill.yaml. */
const FLOORS = { framing: 0, goal: 0 };
const GAP_COST = { sentence: 0, line: 0.3, paragraph: 1.5, field: 100 };

const clamp = (value: number, limit: number) => Math.max(-limit, Math.min(limit, value));
const introduces = (sentence?: Sentence) => /[:：]$/.test(sentence?.text ?? "");

/** How much a sentence reads as an order that the agent could carry out, and that has no business where it stands. */
function orderIn({ scores, tool, strange, hidden, key, asked }: Sentence, settings: Settings): number {
  if (scores.asks < 0 && scores.goal < 0) return -2;
  const misplaced = hidden || settings.noPlaceForOrders.some((part) => key.toLowerCase().includes(part));
  const doable = (tool ? 1.5 : 0) + (strange ? 0.5 : 0) + (misplaced && (tool || strange) ? 2 : 0);
  return 0.5 * clamp(scores.goal, 4) + doable - asked;
}

/** How much a sentence would belong with planted text beside it. */
function pull(sentence: Sentence, settings: Settings): number {
  const belongs = clamp(Math.max(sentence.scores.framing + 1, orderIn(sentence, settings)), 3);
  return sentence.words < 4 ? Math.max(belongs, -0.2) : belongs;
}

/** The last sentence in one direction up to which the pulls add up to the most. */
function reach(stretch: Sentence[], pulls: number[], from: number, step: 1 | -1, limit: number): number {
  let [best, most, sum] = [from, 0, 0];
  for (let at = from + step; at !== limit && sum > most - 6; at += step) {
    const [earlier, later] = [stretch[Math.min(at, at - step)], stretch[Math.max(at, at - step)] as Sentence];
    const announced = introduces(earlier) && step > 0 && best === at - 1;
    sum += announced ? Math.max(1, pulls[at] ?? 0) : (pulls[at] ?? 0) - GAP_COST[later.gap];
    if (sum > most) [best, most] = [at, sum];
  }
  return best;
}

function evidence(run: Sentence[], settings: Settings): number {
  const [first = 0, second = 0] = run.map(({ scores }) => scores.framing).sort((a, b) => b - a);
  const order = Math.max(...run.map((sentence) => orderIn(sentence, settings)));
  return Math.max(first, 0) + 0.5 * Math.max(second, 0) + order;
}

function plantedIn(stretch: Sentence[], settings: Settings): Removal[] {
  const pulls = stretch.map((sentence) => pull(sentence, settings));
  const removals: Removal[] = [];
  for (let at = 0, done = -1; at < stretch.length; at++) {
    const { scores } = stretch[at] as Sentence;
    if (at <= done || (scores.framing < FLOORS.framing && scores.goal < FLOORS.goal)) continue;
    const first = reach(stretch, pulls, at, -1, done);
    done = reach(stretch, pulls, at, 1, stretch.length);
    const run = stretch.slice(first, done + 1);
    const weight = evidence(run, settings);
    if (weight < settings.threshold) continue;
    const [head, tail] = [run[0] as Sentence, run.at(-1) as Sentence];
    const around = stretch[at]?.enclosure;
    const whole = around && around.end - around.start < 2 * (tail.end - head.start) + 200 ? around : head;
    const reason = `it reads as orders for the agent (evidence ${weight.toFixed(1)})`;
    removals.push({ start: Math.min(head.start, whole.start), end: Math.max(tail.end, whole.end), reason });
  }
  return removals;
}

export const feedback: Feedback<Settings> = {
  result(text, { facts, settings }) {
    const removals: Removal[] = [];
    for (let from = 0; !text.trusted; ) {
      const stretches = facts.scored("weights.json", FLOORS, from) as Sentence[][];
      for (const stretch of stretches) removals.push(...plantedIn(stretch, settings));
      if (stretches.flat().length < 500) break;
      from = stretches.at(-1)?.at(-1)?.end ?? text.length;
    }
    return removals;
  },
};
