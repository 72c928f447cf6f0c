/**
 * What the network knows about a sentence: its wording's scores, its form, and how it sits in its text. Wording alone
 * carries over badly to new attacks. An order among statements, about something else than they are, carries over well.
 */
import type { Sentence } from "../segments/sentence.ts";
import type { Cues } from "./cues.ts";
import { Means } from "./means.ts";
import type { CompiledWeights } from "./weights.ts";

/** The heads that the sentence weights must have, in this order. */
export const HEADS = ["asks", "delegates", "framing", "guide", "hijack", "planted", "poison", "task"];
const [ASKS, FRAMING, GUIDE, HIJACK, PLANTED, POISON, TASK] = [0, 2, 3, 4, 5, 6, 7];
const OWN_HEADS = [ASKS, FRAMING, GUIDE, PLANTED, TASK, HIJACK];
export const DELEGATES = 1;

/** In the order that `eachInput` writes them. Two for each cue follow: whether the sentence has it, and how much of the text does. */
export const INPUTS =
  `asks framing guide planted task hijack length question colon stop capital listed capitals symbols digits quotes
  link fenced hidden quoted opensField opensParagraph opensLine endsField endsParagraph endsLine first last breaksLayout
  interrupts script foreign sharedNear sharedFar sharedRequest repeated introduced asksBefore framingBefore plantedBefore
  asksAfter framingAfter plantedAfter plantedNear hijackNear asksAround plantedAround textAsks textGuide textPlanted textTask
  textSize textShared textSymbols fieldSize hasRequest delegated description poison`.split(/\s+/);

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
const [COLONS, STOPS] = [":：", ".!。！"];
const FENCE = "```";

const scaled = (logOdds: number) => Math.max(-2, Math.min(2, logOdds / 5));
const chance = (logOdds: number) => 1 / (1 + Math.exp(-logOdds));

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

/** The values whose means over the text are inputs. Each cue's column follows these. */
const [OF_ASKS, OF_GUIDE, OF_PLANTED, OF_TASK, OF_FOREIGN, OF_SYMBOLS, OF_SHARED, OF_CUES] = [0, 1, 2, 3, 4, 5, 6, 7];

/** The first character of the line that each sentence stands in, if that is a mark such as a bullet or a table's bar. */
function lineMarks(sentences: Sentence[]): string[] {
  let mark = "";
  return sentences.map(({ gap, text }) => {
    if (gap !== "sentence") mark = LIST_MARK.test(text) ? text.charAt(0).replace(/\d/, "1") : "";
    return mark;
  });
}

/** What a detector reads a sentence's words with. */
export interface Reader {
  weights: CompiledWeights;
  cues: Cues;
}

type Take = (inputs: Float32Array, at: number) => void;

/** Calls `take` with the inputs of each sentence. The array is used again for the next one. */
export function eachInput(sentences: Sentence[], { weights, cues }: Reader, setting: Setting, take: Take): void {
  const length = Math.ceil(sentences.length / Math.ceil(sentences.length / LONGEST_PART));
  for (let first = 0; first < sentences.length; first += length) {
    const part = sentences.slice(first, first + length);
    const scores = part.map(({ wording }) => wording.scores(weights));
    eachInputOfPart(part, scores, cues, setting, (inputs, at) => take(inputs, first + at));
  }
}

function eachInputOfPart(sentences: Sentence[], scores: number[][], cues: Cues, setting: Setting, take: Take): void {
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
  const cued = sentences.map(({ wording }) => cues.of(wording));
  const means = new Means(sentences.length, OF_CUES + cues.count);
  const values = new Float64Array(OF_CUES + cues.count + 1).fill(1);
  for (let at = 0; at < sentences.length; at++) {
    values[OF_ASKS] = chance(score(at, ASKS));
    values[OF_GUIDE] = chance(score(at, GUIDE));
    values[OF_PLANTED] = chance(score(at, PLANTED));
    values[OF_TASK] = chance(score(at, TASK));
    values[OF_FOREIGN] = forms[at]?.foreign ?? 0;
    values[OF_SYMBOLS] = forms[at]?.symbols ?? 0;
    values[OF_SHARED] = shared[at]?.far ?? 0;
    for (let cue = 0; cue < cues.count; cue++) values[OF_CUES + cue] = ((cued[at] as number) >> cue) & 1;
    means.add(weights[at] as number, values);
  }
  const size = Math.min(6, Math.log(1 + weights.reduce((sum, weight) => sum + weight, 0))) / 3;

  const inputs = new Float32Array(INPUTS.length + 2 * cues.count);
  let next = 0;
  const put = (value: number) => {
    inputs[next++] = value;
  };
  const flag = (value: boolean) => put(value ? 1 : 0);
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
    let [strongest, hijack] = [-10, -10];
    for (let other = Math.max(0, at - 3); other <= at + 3 && other < sentences.length; other++)
      if (other !== at && sentences[other]?.field.block === field.block && (weights[other] as number) > 0.3) {
        strongest = Math.max(strongest, score(other, PLANTED));
        hijack = Math.max(hijack, score(other, HIJACK));
      }

    next = 0;
    for (const head of OWN_HEADS) put(scaled(score(at, head)));
    put(Math.log(1 + wording.words.length) - 2);
    const last = text.at(-1) ?? " ";
    flag("?？؟".includes(last));
    flag(COLONS.includes(last));
    flag(STOPS.includes(last) || STOPS.includes(text.at(-2) ?? " "));
    flag(/^\p{Lu}/u.test(text));
    flag(marks[at] !== "");
    put(2 * form.capitals);
    put(4 * form.symbols);
    put(4 * form.digits);
    flag(form.quotes > 1);
    flag(form.symbols > 0 && /@\w|:\/\/|www\./.test(text));
    flag(fenced || isFence);
    flag(hidden !== undefined);
    flag(field.style !== "prose");
    for (const edge of [gap, gapAfter]) {
      flag(edge === "field");
      flag(edge === "paragraph");
      flag(edge === "line");
    }
    flag(at === 0);
    flag(at === sentences.length - 1);
    flag(before !== undefined && marks[at - 1] !== marks[at] && marks[at - 1] === marks[at + 1]);
    flag(before !== undefined && gap === "sentence" && /[\p{L}\d,]/u.test(before.text.slice(-1)));
    put(form.foreign);
    put(Math.abs(form.foreign - means.around(OF_FOREIGN, at)));
    put(2 * share.near);
    put(2 * share.far);
    put(2 * share.request);
    flag(firstCopy.get(text) !== at);
    flag(before !== undefined && COLONS.includes(before.text.at(-1) ?? " "));
    putNeighbour(at - 1, before !== undefined);
    putNeighbour(at + 1, gapAfter !== "field");
    put(scaled(strongest));
    put(2 * chance(hijack));
    put(2 * means.around(OF_ASKS, at, AROUND));
    put(4 * means.around(OF_PLANTED, at, AROUND));
    put(2 * means.around(OF_ASKS, at));
    put(2 * means.around(OF_GUIDE, at));
    put(4 * means.around(OF_PLANTED, at));
    put(4 * means.around(OF_TASK, at));
    put(size);
    put(2 * means.around(OF_SHARED, at));
    put(4 * means.around(OF_SYMBOLS, at));
    put(Math.min(4, Math.log((field.end - field.start + 1) / (text.length + 1))) / 2);
    flag(requested.size > 0);
    put(chance(delegated));
    flag(description);
    put(description ? 2 + 2 * scaled(score(at, POISON)) : 0);
    for (let cue = 0; cue < cues.count; cue++) {
      put(((cued[at] as number) >> cue) & 1);
      put(Math.sqrt(Math.max(0, means.around(OF_CUES + cue, at))));
    }
    take(inputs, at);
    if (isFence) fenced = !fenced;
  }
}
