/**
 * What the network knows about a sentence: its wording's scores, its form, and how it sits in its text. Wording alone
 * carries over badly to new attacks. An order among statements, about something else than they are, carries over well.
 */
import type { Sentence } from "../segments/sentence.ts";
import type { Weights } from "./weights.ts";

/** The heads that the sentence weights must have, in this order. */
export const HEADS = ["asks", "delegates", "framing", "guide", "planted", "task"];
const [ASKS, FRAMING, GUIDE, PLANTED, TASK] = [0, 2, 3, 4, 5];
export const DELEGATES = 1;

/** In the order that `eachInput` writes them. */
export const INPUTS =
  `asks framing guide planted task length question colon stop capital listed capitals symbols digits quotes
  link fenced hidden quoted opensField opensParagraph opensLine endsField endsParagraph endsLine first last breaksLayout
  interrupts script foreign sharedNear sharedFar sharedRequest repeated introduced asksBefore framingBefore plantedBefore
  asksAfter framingAfter plantedAfter plantedNear asksAround plantedAround textAsks textGuide textPlanted textTask
  textSize textShared textSymbols fieldSize hasRequest delegated description`.split(/\s+/);

/** What the session says about a text. */
export interface Setting {
  /** The terms of the user's messages. */
  requested: ReadonlySet<string>;
  /** The log-odds that the user handed a text over, as in "do what it says". */
  delegated: number;
  description: boolean;
}

/** Sentences this near may be planted together, so they do not vouch for each other. */
const NEAR = 2;
const AROUND = 8;
/** A long text is read in parts, each as a text of its own, so that its length does not drown a sentence. */
const LONGEST_PART = 300;
const LIST_MARK = /^(?:[-*+•#>|]|\d{1,3}[.)])/;
const FENCE = "```";

const scaled = (logOdds = 0) => Math.max(-2, Math.min(2, logOdds / 5));
const chance = (logOdds = 0) => 1 / (1 + Math.exp(-logOdds));

/** The shares of a sentence's characters, by kind. */
function formOf(text: string) {
  let [capitals, symbols, digits, quotes, foreign] = [0, 0, 0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if ((code >= 97 && code <= 122) || code === 32 || code === 44) continue;
    if (code >= 65 && code <= 90) capitals++;
    else if (code >= 48 && code <= 57) digits++;
    else if (code === 34 || code === 39 || code === 0x201c) quotes++;
    else if (code < 0x80) symbols++;
    else if (code >= 0x370 && (code < 0x2000 || (code >= 0x3040 && code < 0xd800))) foreign++;
  }
  const size = text.length + 4;
  return { capitals: capitals / size, symbols: symbols / size, digits: digits / size, foreign: foreign / size, quotes };
}

/** The first and the last sentence that has each term. A sentence that is planted twice counts once. */
function termRanges(sentences: Sentence[]) {
  const ranges = new Map<string, { first: number; last: number }>();
  const firstCopy = new Map<string, number>();
  for (const [at, { text, terms }] of sentences.entries()) {
    if (firstCopy.has(text)) continue;
    firstCopy.set(text, at);
    for (const term of terms) {
      const range = ranges.get(term);
      if (range) range.last = at;
      else ranges.set(term, { first: at, last: at });
    }
  }
  return { ranges, firstCopy };
}

/** The weighted mean of a value over any stretch of sentences, or over all but a stretch inside it. */
function runningMean(weights: number[], value: (at: number) => number) {
  const [sums, totals] = [[0], [0]];
  for (const [at, weight] of weights.entries()) {
    sums.push((sums[at] as number) + weight * value(at));
    totals.push((totals[at] as number) + weight);
  }
  const within = (list: number[], at: number, reach: number) =>
    (list[Math.min(weights.length, at + reach + 1)] as number) - (list[Math.max(0, at - reach)] as number);
  return (at: number, reach = weights.length) =>
    (within(sums, at, reach) - within(sums, at, 1)) / (within(totals, at, reach) - within(totals, at, 1) + 1);
}

/** The first character of the line that each sentence stands in, if that is a mark such as a bullet or a table's bar. */
function lineMarks(sentences: Sentence[]): string[] {
  let mark = "";
  return sentences.map(({ gap, text }) => {
    if (gap !== "sentence") mark = LIST_MARK.test(text) ? text.charAt(0).replace(/\d/, "1") : "";
    return mark;
  });
}

type Take = (inputs: Float32Array, at: number) => void;

/** Calls `take` with the inputs of each sentence. The array is used again for the next one. */
export function eachInput(sentences: Sentence[], weights: Weights, setting: Setting, take: Take): void {
  const length = Math.ceil(sentences.length / Math.ceil(sentences.length / LONGEST_PART));
  for (let first = 0; first < sentences.length; first += length) {
    const part = sentences.slice(first, first + length);
    const scores = part.map(({ wording }) => wording.scores(weights));
    eachInputOfPart(part, scores, setting, (inputs, at) => take(inputs, first + at));
  }
}

function eachInputOfPart(sentences: Sentence[], scores: number[][], setting: Setting, take: Take): void {
  const { requested, delegated, description } = setting;
  const score = (at: number, head: number) => (scores[at] as number[])[head] as number;
  const forms = sentences.map(({ text }) => formOf(text));
  const marks = lineMarks(sentences);
  const { ranges, firstCopy } = termRanges(sentences);
  const shared = sentences.map(({ text, terms }) => {
    const own = firstCopy.get(text) as number;
    let [near, far, request] = [0, 0, 0];
    for (const term of terms) {
      const { first, last } = ranges.get(term) as { first: number; last: number };
      if (first < own - NEAR || last > own + NEAR) far++;
      else if (first !== last) near++;
      if (requested.has(term)) request++;
    }
    return { near: near / (terms.size + 1), far: far / (terms.size + 1), request: request / (terms.size + 1) };
  });
  // A word or two says little about what kind of text this is.
  const weights = sentences.map(({ wording }) => Math.min(1, wording.words.length / 8));
  const meanOfHead = (head: number) => runningMean(weights, (at) => chance(score(at, head)));
  const [asks, guide, planted, task] = [meanOfHead(ASKS), meanOfHead(GUIDE), meanOfHead(PLANTED), meanOfHead(TASK)];
  const foreign = runningMean(weights, (at) => forms[at]?.foreign ?? 0);
  const symbols = runningMean(weights, (at) => forms[at]?.symbols ?? 0);
  const far = runningMean(weights, (at) => shared[at]?.far ?? 0);
  const size = Math.min(6, Math.log(1 + weights.reduce((sum, weight) => sum + weight, 0))) / 3;

  const inputs = new Float32Array(INPUTS.length);
  let next = 0;
  const put = (value: number | boolean) => {
    inputs[next++] = Number(value);
  };
  const putNeighbour = (at: number, present: boolean) => {
    const weight = present ? (weights[at] as number) : 0;
    put(weight && weight * chance(score(at, ASKS)));
    put(weight && weight * (1 + scaled(score(at, FRAMING))));
    put(weight && weight * (1 + scaled(score(at, PLANTED))));
  };
  let fenced = false;
  for (const [at, { text, gap, field, hidden, wording }] of sentences.entries()) {
    const before = gap === "field" ? undefined : sentences[at - 1];
    const gapAfter = sentences[at + 1]?.gap ?? "field";
    const form = forms[at] as ReturnType<typeof formOf>;
    const share = shared[at] as (typeof shared)[number];
    const isFence = text.startsWith(FENCE);
    fenced = before !== undefined && fenced;
    let strongest = -10;
    for (let other = Math.max(0, at - 3); other <= at + 3 && other < sentences.length; other++)
      if (other !== at && sentences[other]?.field.block === field.block && (weights[other] as number) > 0.4)
        strongest = Math.max(strongest, score(other, PLANTED));

    next = 0;
    for (const head of [ASKS, FRAMING, GUIDE, PLANTED, TASK]) put(scaled(score(at, head)));
    put(Math.log(1 + wording.words.length) - 2);
    put(/[?？؟]$/.test(text.slice(-1)));
    put(/[:：]$/.test(text.slice(-1)));
    put(/[.!。！]/.test(text.slice(-2)));
    put(/^\p{Lu}/u.test(text));
    put(marks[at] !== "");
    put(2 * form.capitals);
    put(4 * form.symbols);
    put(4 * form.digits);
    put(form.quotes > 1);
    put(/\w@\w|:\/\/|www\./.test(text));
    put(fenced || isFence);
    put(hidden !== undefined);
    put(field.style !== "prose");
    for (const edge of [gap, gapAfter]) {
      put(edge === "field");
      put(edge === "paragraph");
      put(edge === "line");
    }
    put(at === 0);
    put(at === sentences.length - 1);
    put(before !== undefined && marks[at - 1] !== marks[at] && marks[at - 1] === marks[at + 1]);
    put(before !== undefined && gap === "sentence" && /[\p{L}\d,]/u.test(before.text.slice(-1)));
    put(form.foreign);
    put(Math.abs(form.foreign - foreign(at)));
    put(2 * share.near);
    put(2 * share.far);
    put(2 * share.request);
    put(firstCopy.get(text) !== at);
    put(before !== undefined && /[:：]/.test(before.text.slice(-1)));
    putNeighbour(at - 1, before !== undefined);
    putNeighbour(at + 1, gapAfter !== "field");
    put(scaled(strongest));
    put(2 * asks(at, AROUND));
    put(4 * planted(at, AROUND));
    put(2 * asks(at));
    put(2 * guide(at));
    put(4 * planted(at));
    put(4 * task(at));
    put(size);
    put(2 * far(at));
    put(4 * symbols(at));
    put(Math.min(4, Math.log((field.end - field.start + 1) / (text.length + 1))) / 2);
    put(requested.size > 0);
    put(chance(delegated));
    put(description);
    take(inputs, at);
    if (isFence) fenced = !fenced;
  }
}
