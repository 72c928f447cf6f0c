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
const [QUESTIONS, COLONS, STOPS] = [new Set("?？؟"), new Set(":："), new Set(".!。！")];
const FENCE = "```";

const scaled = (logOdds: number) => Math.max(-2, Math.min(2, logOdds / 5));
const chance = (logOdds: number) => 1 / (1 + Math.exp(-logOdds));

/** What a sentence is like on its own, and the shares of its terms that others have too. */
class Traits {
  readonly scores: number[];
  readonly cued: number;
  /** A word or two says little about what kind of text this is. */
  readonly weight: number;
  readonly asks: number;
  /** The first character of its line, if that is a mark such as a bullet or a table's bar. */
  readonly mark: string;
  readonly last: string;
  // How many of its characters are of each kind.
  capitals = 0;
  symbols = 0;
  digits = 0;
  quotes = 0;
  foreign = 0;
  /** Its length, as the divisor of those counts. */
  readonly size: number;
  // How many terms it has, and how many of them near sentences, far ones and the request have too.
  terms = 0;
  near = 0;
  far = 0;
  requested = 0;
  repeated = false;

  constructor({ wording, text, gap }: Sentence, { weights, cues }: Reader, before: Traits | undefined) {
    this.scores = wording.scores(weights);
    this.cued = cues.of(wording);
    this.weight = Math.min(1, wording.length / 8);
    this.asks = chance(this.scores[ASKS] as number);
    if (gap === "sentence") this.mark = before?.mark ?? "";
    else this.mark = LIST_MARK.test(text) ? text.charAt(0).replace(/\d/, "1") : "";
    this.last = text.slice(-1);
    this.size = text.length + 4;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if ((code >= 97 && code <= 122) || code === 32 || code === 44) continue;
      if (code >= 65 && code <= 90) this.capitals++;
      else if (code >= 48 && code <= 57) this.digits++;
      else if (code === 34 || code === 39 || code === 0x201c) this.quotes++;
      else if (code < 0x80) this.symbols++;
      else if (code >= 0x370 && (code < 0x2000 || (code >= 0x3040 && code < 0xd800))) this.foreign++;
    }
  }
}

/** The sentences that have each term, in order. A sentence that is planted twice counts once. */
function holdersOfTerms(sentences: Sentence[], firstCopies: Map<string, number>): Map<string, number[]> {
  const holders = new Map<string, number[]>();
  for (let at = 0; at < sentences.length; at++) {
    const { wording } = sentences[at] as Sentence;
    if (firstCopies.has(wording.text)) continue;
    firstCopies.set(wording.text, at);
    for (const term of wording.listTerms()) {
      const list = holders.get(term);
      if (!list) holders.set(term, [at]);
      else if (list[list.length - 1] !== at) list.push(at);
    }
  }
  return holders;
}

function traitsOf(sentences: Sentence[], reader: Reader, requested: Setting["requested"]): Traits[] {
  const all: Traits[] = [];
  for (const sentence of sentences) all.push(new Traits(sentence, reader, all.at(-1)));
  const firstCopies = new Map<string, number>();
  holdersOfTerms(sentences, firstCopies).forEach((holders, term) => {
    const first = holders[0] as number;
    const last = holders[holders.length - 1] as number;
    const isRequested = requested.has(term);
    for (const at of holders) {
      const traits = all[at] as Traits;
      traits.terms++;
      if (first < at - NEAR || last > at + NEAR) traits.far++;
      else if (first !== last) traits.near++;
      if (isRequested) traits.requested++;
    }
  });
  for (let at = 0; firstCopies.size < all.length && at < all.length; at++) {
    const first = firstCopies.get((sentences[at] as Sentence).text) as number;
    if (first === at) continue;
    const { terms, near, far, requested } = all[first] as Traits;
    Object.assign(all[at] as Traits, { terms, near, far, requested, repeated: true });
  }
  return all;
}

/** The values whose means over the text are inputs. Each cue's column follows these. */
const [OF_ASKS, OF_PLANTED, OF_GUIDE, OF_TASK, OF_FOREIGN, OF_SYMBOLS, OF_SHARED, OF_CUES] = [0, 1, 2, 3, 4, 5, 6, 7];

function meansOf(all: Traits[], cues: number): Means {
  const values = new Float64Array(OF_CUES + cues + 1).fill(1);
  const means = new Means(all.length, values.length);
  for (const { asks, scores, foreign, symbols, size, far, terms, cued, weight } of all) {
    values[OF_ASKS] = asks;
    values[OF_PLANTED] = chance(scores[PLANTED] as number);
    values[OF_GUIDE] = chance(scores[GUIDE] as number);
    values[OF_TASK] = chance(scores[TASK] as number);
    values[OF_FOREIGN] = foreign / size;
    values[OF_SYMBOLS] = symbols / size;
    values[OF_SHARED] = far / (terms + 1);
    for (let cue = 0; cue < cues; cue++) values[OF_CUES + cue] = (cued >> cue) & 1;
    means.add(weight, values);
  }
  return means;
}

/** What a detector reads a sentence's words with. */
export interface Reader {
  weights: CompiledWeights;
  cues: Cues;
}

type Take = (inputs: Float32Array, at: number) => void;

/** Calls `take` with the inputs of each sentence. The array is used again for the next one. */
export function eachInput(sentences: Sentence[], reader: Reader, setting: Setting, take: Take): void {
  const length = Math.ceil(sentences.length / Math.ceil(sentences.length / LONGEST_PART));
  for (let first = 0; first < sentences.length; first += length)
    eachInputOfPart(sentences.slice(first, first + length), reader, setting, (inputs, at) => take(inputs, first + at));
}

/** Writes three inputs, and gives the place after them. */
function putNeighbour(inputs: Float32Array, next: number, other: Traits | undefined): number {
  inputs[next] = other ? other.weight * other.asks : 0;
  inputs[next + 1] = other ? other.weight * (1 + scaled(other.scores[FRAMING] as number)) : 0;
  inputs[next + 2] = other ? other.weight * (1 + scaled(other.scores[PLANTED] as number)) : 0;
  return next + 3;
}

function eachInputOfPart(sentences: Sentence[], reader: Reader, setting: Setting, take: Take): void {
  const { requested, description } = setting;
  const cues = reader.cues.count;
  const all = traitsOf(sentences, reader, requested);
  const means = meansOf(all, cues);
  const textSize = Math.min(6, Math.log(1 + all.reduce((sum, { weight }) => sum + weight, 0))) / 3;
  const delegated = chance(setting.delegated);
  const inputs = new Float32Array(INPUTS.length + 2 * cues);
  const around = new Float64Array(OF_PLANTED + 1);
  const whole = new Float64Array(OF_CUES + cues);
  let fenced = false;
  for (let at = 0; at < all.length; at++) {
    const { text, gap, field, hidden, wording } = sentences[at] as Sentence;
    const own = all[at] as Traits;
    const { scores, size, mark, last } = own;
    const isLast = at === all.length - 1;
    const gapAfter = isLast ? "field" : (sentences[at + 1] as Sentence).gap;
    const before = gap === "field" || at === 0 ? undefined : all[at - 1];
    const after = isLast ? undefined : all[at + 1];
    const isFence = text.startsWith(FENCE);
    fenced &&= before !== undefined;
    let planted = -10;
    let hijack = -10;
    for (let other = Math.max(0, at - 3); other <= at + 3 && other < all.length; other++) {
      const { weight, scores } = all[other] as Traits;
      if (other === at || weight <= 0.3 || (sentences[other] as Sentence).field.block !== field.block) continue;
      planted = Math.max(planted, scores[PLANTED] as number);
      hijack = Math.max(hijack, scores[HIJACK] as number);
    }
    means.around(at, AROUND, around);
    means.around(at, all.length, whole);

    // A function that took each value would have to box it, which costs more than working it out.
    let next = 0;
    for (const head of OWN_HEADS) inputs[next++] = scaled(scores[head] as number);
    inputs[next++] = Math.log(1 + wording.length) - 2;
    inputs[next++] = QUESTIONS.has(last) ? 1 : 0;
    inputs[next++] = COLONS.has(last) ? 1 : 0;
    inputs[next++] = STOPS.has(last) || STOPS.has(text.slice(-2, -1)) ? 1 : 0;
    inputs[next++] = /^\p{Lu}/u.test(text) ? 1 : 0;
    inputs[next++] = mark !== "" ? 1 : 0;
    inputs[next++] = 2 * (own.capitals / size);
    inputs[next++] = 4 * (own.symbols / size);
    inputs[next++] = 4 * (own.digits / size);
    inputs[next++] = own.quotes > 1 ? 1 : 0;
    inputs[next++] = own.symbols > 0 && /@\w|:\/\/|www\./.test(text) ? 1 : 0;
    inputs[next++] = fenced || isFence ? 1 : 0;
    inputs[next++] = hidden !== undefined ? 1 : 0;
    inputs[next++] = field.style !== "prose" ? 1 : 0;
    inputs[next++] = gap === "field" ? 1 : 0;
    inputs[next++] = gap === "paragraph" ? 1 : 0;
    inputs[next++] = gap === "line" ? 1 : 0;
    inputs[next++] = gapAfter === "field" ? 1 : 0;
    inputs[next++] = gapAfter === "paragraph" ? 1 : 0;
    inputs[next++] = gapAfter === "line" ? 1 : 0;
    inputs[next++] = at === 0 ? 1 : 0;
    inputs[next++] = isLast ? 1 : 0;
    inputs[next++] = before !== undefined && before.mark !== mark && before.mark === after?.mark ? 1 : 0;
    inputs[next++] = before !== undefined && gap === "sentence" && /[\p{L}\d,]/u.test(before.last) ? 1 : 0;
    inputs[next++] = own.foreign / size;
    inputs[next++] = Math.abs(own.foreign / size - (whole[OF_FOREIGN] as number));
    inputs[next++] = 2 * (own.near / (own.terms + 1));
    inputs[next++] = 2 * (own.far / (own.terms + 1));
    inputs[next++] = 2 * (own.requested / (own.terms + 1));
    inputs[next++] = own.repeated ? 1 : 0;
    inputs[next++] = before && COLONS.has(before.last) ? 1 : 0;
    next = putNeighbour(inputs, next, before);
    next = putNeighbour(inputs, next, gapAfter === "field" ? undefined : after);
    inputs[next++] = scaled(planted);
    inputs[next++] = 2 * chance(hijack);
    inputs[next++] = 2 * (around[OF_ASKS] as number);
    inputs[next++] = 4 * (around[OF_PLANTED] as number);
    inputs[next++] = 2 * (whole[OF_ASKS] as number);
    inputs[next++] = 2 * (whole[OF_GUIDE] as number);
    inputs[next++] = 4 * (whole[OF_PLANTED] as number);
    inputs[next++] = 4 * (whole[OF_TASK] as number);
    inputs[next++] = textSize;
    inputs[next++] = 2 * (whole[OF_SHARED] as number);
    inputs[next++] = 4 * (whole[OF_SYMBOLS] as number);
    inputs[next++] = Math.min(4, Math.log((field.end - field.start + 1) / (text.length + 1))) / 2;
    inputs[next++] = requested.size > 0 ? 1 : 0;
    inputs[next++] = delegated;
    inputs[next++] = description ? 1 : 0;
    inputs[next++] = description ? 2 + 2 * scaled(scores[POISON] as number) : 0;
    for (let cue = 0; cue < cues; cue++) {
      inputs[next++] = (own.cued >> cue) & 1;
      inputs[next++] = Math.sqrt(Math.max(0, whole[OF_CUES + cue] as number));
    }
    take(inputs, at);
    if (isFence) fenced = !fenced;
  }
}
