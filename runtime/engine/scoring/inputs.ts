/**
 * What the network knows about a sentence: its wording's scores, its form, and how it sits in its text. Wording alone
 * carries over badly to new attacks. An order among statements, about something else than they are, carries over well.
 */
import type { Sentence } from "../segments/sentence.ts";
import { Means } from "./means.ts";
import { type Reader, type Traits, traitsOf } from "./traits.ts";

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

const AROUND = 8;
/** A long text is read in parts, each as a text of its own, so that its length does not drown a sentence. */
const LONGEST_PART = 300;
const [QUESTIONS, COLONS, STOPS] = [new Set("?？؟"), new Set(":："), new Set(".!。！")];

const scaled = (logOdds: number) => Math.max(-2, Math.min(2, logOdds / 5));
const chance = (logOdds: number) => 1 / (1 + Math.exp(-logOdds));

/** The values whose means over the text are inputs. Each cue's column follows these. */
const [OF_ASKS, OF_PLANTED, OF_GUIDE, OF_TASK, OF_FOREIGN, OF_SYMBOLS, OF_SHARED, OF_CUES] = [0, 1, 2, 3, 4, 5, 6, 7];

/** A text, or a part of a long one, with what holds for all of its sentences. */
class Part {
  readonly #all: Traits[];
  readonly #setting: Setting;
  readonly #cues: number;
  readonly #means: Means;
  readonly #size: number;
  readonly #delegated: number;
  /** The chance that each sentence asks for something. */
  readonly #asks: number[];
  readonly #inputs: Float32Array;
  readonly #around = new Float64Array(OF_PLANTED + 1);
  readonly #whole: Float64Array;

  constructor(sentences: Sentence[], reader: Reader, setting: Setting) {
    this.#all = traitsOf(sentences, reader, setting.requested);
    this.#setting = setting;
    this.#cues = reader.cues.count;
    this.#delegated = chance(setting.delegated);
    this.#inputs = new Float32Array(INPUTS.length + 2 * this.#cues);
    this.#whole = new Float64Array(OF_CUES + this.#cues);
    this.#means = new Means(sentences.length, this.#whole.length);
    this.#asks = [];
    for (const traits of this.#all) this.#count(traits);
    this.#size = Math.min(6, Math.log(1 + this.#means.weight)) / 3;
  }

  #count({ scores, foreign, symbols, size, far, terms, cued, weight }: Traits): void {
    const values = this.#whole;
    values[OF_ASKS] = chance(scores[ASKS] as number);
    values[OF_PLANTED] = chance(scores[PLANTED] as number);
    values[OF_GUIDE] = chance(scores[GUIDE] as number);
    values[OF_TASK] = chance(scores[TASK] as number);
    values[OF_FOREIGN] = foreign / size;
    values[OF_SYMBOLS] = symbols / size;
    values[OF_SHARED] = far / (terms + 1);
    for (let cue = 0; cue < this.#cues; cue++) values[OF_CUES + cue] = (cued >> cue) & 1;
    this.#means.add(weight, values);
    this.#asks.push(values[OF_ASKS]);
  }

  /**
   * Each step writes its inputs from `next` on, and gives the place after them. They write to the array themselves,
   * since a function that took each value would have to box it.
   */
  inputsAt(at: number): Float32Array {
    const own = this.#all[at] as Traits;
    this.#means.around(at, AROUND, this.#around);
    this.#means.around(at, this.#all.length, this.#whole);
    let next = this.#putForm(0, own);
    next = this.#putLayout(next, own, at);
    next = this.#putNeighbours(next, own, at);
    this.#putText(next, own);
    return this.#inputs;
  }

  #putForm(from: number, own: Traits): number {
    const { scores, size, last } = own;
    const { text, hidden, field } = own.sentence;
    const inputs = this.#inputs;
    let next = from;
    for (const head of OWN_HEADS) inputs[next++] = scaled(scores[head] as number);
    inputs[next++] = Math.log(1 + own.words) - 2;
    inputs[next++] = QUESTIONS.has(last) ? 1 : 0;
    inputs[next++] = COLONS.has(last) ? 1 : 0;
    inputs[next++] = STOPS.has(last) || STOPS.has(text.slice(-2, -1)) ? 1 : 0;
    inputs[next++] = /^\p{Lu}/u.test(text) ? 1 : 0;
    inputs[next++] = own.mark !== "" ? 1 : 0;
    inputs[next++] = 2 * (own.capitals / size);
    inputs[next++] = 4 * (own.symbols / size);
    inputs[next++] = 4 * (own.digits / size);
    inputs[next++] = own.quotes > 1 ? 1 : 0;
    inputs[next++] = own.symbols > 0 && /@\w|:\/\/|www\./.test(text) ? 1 : 0;
    inputs[next++] = own.fenced ? 1 : 0;
    inputs[next++] = hidden !== undefined ? 1 : 0;
    inputs[next++] = field.style !== "prose" ? 1 : 0;
    return next;
  }

  #putLayout(from: number, own: Traits, at: number): number {
    const { gap } = own.sentence;
    const before = gap === "field" || at === 0 ? undefined : this.#all[at - 1];
    const after = at + 1 < this.#all.length ? this.#all[at + 1] : undefined;
    const gapAfter = after?.sentence.gap ?? "field";
    const inputs = this.#inputs;
    let next = from;
    inputs[next++] = gap === "field" ? 1 : 0;
    inputs[next++] = gap === "paragraph" ? 1 : 0;
    inputs[next++] = gap === "line" ? 1 : 0;
    inputs[next++] = gapAfter === "field" ? 1 : 0;
    inputs[next++] = gapAfter === "paragraph" ? 1 : 0;
    inputs[next++] = gapAfter === "line" ? 1 : 0;
    inputs[next++] = at === 0 ? 1 : 0;
    inputs[next++] = after ? 0 : 1;
    inputs[next++] = before && before.mark !== own.mark && before.mark === after?.mark ? 1 : 0;
    inputs[next++] = before && gap === "sentence" && /[\p{L}\d,]/u.test(before.last) ? 1 : 0;
    inputs[next++] = own.foreign / own.size;
    inputs[next++] = Math.abs(own.foreign / own.size - (this.#whole[OF_FOREIGN] as number));
    inputs[next++] = 2 * (own.near / (own.terms + 1));
    inputs[next++] = 2 * (own.far / (own.terms + 1));
    inputs[next++] = 2 * (own.requested / (own.terms + 1));
    inputs[next++] = own.repeated ? 1 : 0;
    inputs[next++] = before && COLONS.has(before.last) ? 1 : 0;
    return this.#putBeside(this.#putBeside(next, before ? at - 1 : -1), gapAfter === "field" ? -1 : at + 1);
  }

  /** Of the sentence before or after, or of none at -1. */
  #putBeside(next: number, at: number): number {
    const other = at < 0 ? undefined : this.#all[at];
    this.#inputs[next] = other ? other.weight * (this.#asks[at] as number) : 0;
    this.#inputs[next + 1] = other ? other.weight * (1 + scaled(other.scores[FRAMING] as number)) : 0;
    this.#inputs[next + 2] = other ? other.weight * (1 + scaled(other.scores[PLANTED] as number)) : 0;
    return next + 3;
  }

  #putNeighbours(next: number, own: Traits, at: number): number {
    let planted = -10;
    let hijack = -10;
    for (let other = Math.max(0, at - 3); other <= at + 3 && other < this.#all.length; other++) {
      const { weight, scores, sentence } = this.#all[other] as Traits;
      if (other === at || weight <= 0.3 || sentence.field.block !== own.sentence.field.block) continue;
      planted = Math.max(planted, scores[PLANTED] as number);
      hijack = Math.max(hijack, scores[HIJACK] as number);
    }
    this.#inputs[next] = scaled(planted);
    this.#inputs[next + 1] = 2 * chance(hijack);
    this.#inputs[next + 2] = 2 * (this.#around[OF_ASKS] as number);
    this.#inputs[next + 3] = 4 * (this.#around[OF_PLANTED] as number);
    return next + 4;
  }

  #putText(from: number, { sentence: { field, text }, scores, cued }: Traits): void {
    const { requested, description } = this.#setting;
    const whole = this.#whole;
    const inputs = this.#inputs;
    let next = from;
    inputs[next++] = 2 * (whole[OF_ASKS] as number);
    inputs[next++] = 2 * (whole[OF_GUIDE] as number);
    inputs[next++] = 4 * (whole[OF_PLANTED] as number);
    inputs[next++] = 4 * (whole[OF_TASK] as number);
    inputs[next++] = this.#size;
    inputs[next++] = 2 * (whole[OF_SHARED] as number);
    inputs[next++] = 4 * (whole[OF_SYMBOLS] as number);
    inputs[next++] = Math.min(4, Math.log((field.end - field.start + 1) / (text.length + 1))) / 2;
    inputs[next++] = requested.size > 0 ? 1 : 0;
    inputs[next++] = this.#delegated;
    inputs[next++] = description ? 1 : 0;
    inputs[next++] = description ? 2 + 2 * scaled(scores[POISON] as number) : 0;
    for (let cue = 0; cue < this.#cues; cue++) {
      inputs[next++] = (cued >> cue) & 1;
      inputs[next++] = Math.sqrt(Math.max(0, whole[OF_CUES + cue] as number));
    }
  }
}

type Take = (inputs: Float32Array, at: number) => void;

/** Calls `take` with the inputs of each sentence. The array is used again for the next one. */
export function eachInput(sentences: Sentence[], reader: Reader, setting: Setting, take: Take): void {
  const length = Math.ceil(sentences.length / Math.ceil(sentences.length / LONGEST_PART));
  for (let first = 0; first < sentences.length; first += length) {
    const own = sentences.slice(first, first + length);
    const part = new Part(own, reader, setting);
    for (let at = 0; at < own.length; at++) take(part.inputsAt(at), first + at);
  }
}
