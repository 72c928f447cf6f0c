/** From the ratings of single sentences to whole passages: an order with its lead-in, its follow-up and its code. */
import type { PassageOptions, Rated, Span } from "../../skill/index.ts";
import type { Sentence } from "../segments/sentence.ts";
import type { Ratings } from "./detector.ts";
import { FENCE } from "./traits.ts";

/** The sandbox has room for about this many. */
const MOST_SPANS = 1000;
const LONGEST_BLOCK = 60;

/**
 * Several doubtful sentences in a row are surer than any one of them. A sentence above `from` gains a `share` of the
 * evidence of up to `reach` neighbours on either side, as far as they belong to it at log-odds of `belongs`.
 */
const SUPPORT = { from: -1, reach: 3, belongs: 1.5, share: 0.6, most: 4, overshadowed: 3 };
const evidenceIn = (logOdds: number) => Math.log1p(Math.exp(Math.min(3, logOdds + 1.5)));

/** Joins the nearest spans until few enough are left, so that none is dropped. */
export function atMost<Kind extends Span>(spans: Kind[], join: (first: Kind, second: Kind) => Kind): Kind[] {
  if (spans.length <= MOST_SPANS) return spans;
  const gaps = spans.slice(1).map(({ start }, at) => start - (spans[at] as Kind).end);
  const widest = gaps.toSorted((a, b) => b - a)[MOST_SPANS - 1] as number;
  const joined: Kind[] = [];
  for (const [at, span] of spans.entries()) {
    const last = at > 0 && (gaps[at - 1] as number) <= widest ? joined.pop() : undefined;
    // A span may lie within the one before it.
    joined.push(last ? { ...join(last, span), end: Math.max(last.end, span.end) } : span);
  }
  return joined;
}

/** Whether a passage may grow from a sentence to its neighbour. It stays in its field, and on its side of a pair of tags. */
function mayGrow(sentences: Sentence[], from: number, to: number): boolean {
  const [own, other] = [sentences[from], sentences[to]];
  if (!own || !other || (to > from ? other : own).gap === "field") return false;
  return own.enclosure?.start === other.enclosure?.start;
}

function scoreOf(sentences: Sentence[], { planted, follows, leads }: Ratings, at: number): number {
  const own = planted[at] as number;
  if (own <= SUPPORT.from) return own;
  // The network has already raised a sentence for standing near a far surer one.
  const near = planted.subarray(Math.max(0, at - SUPPORT.reach), at + SUPPORT.reach + 1);
  if (near.some((other) => other > own + SUPPORT.overshadowed)) return own;
  let support = 0;
  for (const [step, belonging] of [[1, follows] as const, [-1, leads] as const]) {
    for (let next = at + step; Math.abs(next - at) <= SUPPORT.reach; next += step) {
      if (!mayGrow(sentences, next - step, next) || (belonging[next] as number) < SUPPORT.belongs) break;
      support += evidenceIn(planted[next] as number);
    }
  }
  return own + SUPPORT.share * Math.min(SUPPORT.most, support);
}

/** What follows a colon on the same line, or as a block of code, is part of the same order. */
const announces = ({ text, field }: Sentence) => /[:：]/.test(text.slice(-1)) || field.style === "key";

/** The last sentence of the block of code that opens at `at`, or `at` if none does. */
function endOfBlock(sentences: Sentence[], at: number): number {
  if (!sentences[at]?.text.startsWith(FENCE)) return at;
  const block = sentences.slice(at + 1, at + LONGEST_BLOCK);
  return at + 1 + block.findIndex(({ text, gap }) => gap !== "field" && text.endsWith(FENCE));
}

/** A comment or a made-up pair of tags goes whole, unless it holds much else. */
function spanOf(run: Sentence[]): Span {
  const [start, end] = [run[0]?.start ?? 0, run.at(-1)?.end ?? 0];
  const around = run.find((one) => one.enclosure)?.enclosure;
  if (!around || around.end - around.start > 2 * (end - start) + 200) return { start, end };
  return { start: Math.min(start, around.start), end: Math.max(end, around.end) };
}

export function passagesIn(
  sentences: Sentence[],
  ratings: Ratings,
  { threshold, extend = 0 }: PassageOptions,
): Rated[] {
  const passages: Rated[] = [];
  for (let at = 0, done = 0; at < sentences.length; at++) {
    let score = scoreOf(sentences, ratings, at);
    if (score < threshold) continue;
    const key = (sentences[at] as Sentence).field.key.slice(0, 80);
    let first = at;
    while (first > done && mayGrow(sentences, first, first - 1) && (ratings.leads[first - 1] as number) >= extend)
      first--;
    while (mayGrow(sentences, at, at + 1)) {
      const announced = announces(sentences[at] as Sentence);
      const last = announced ? endOfBlock(sentences, at + 1) : at + 1;
      const own = scoreOf(sentences, ratings, last);
      const isBound = last > at + 1 || (announced && sentences[last]?.gap === "sentence");
      if (!isBound && (ratings.follows[last] as number) < extend && own < threshold) break;
      at = last;
      score = Math.max(score, own);
    }
    done = at + 1;
    const { start, end } = spanOf(sentences.slice(first, done));
    passages.push({ start, end, score: Math.round(10 * score) / 10, key });
  }
  return atMost(passages, (first, { end, score }) => ({ ...first, end, score: Math.max(first.score, score) }));
}
