/** Measures each sentence of a text once. The detector's inputs are made from these measures. */
import type { Sentence } from "../segments/sentence.ts";
import type { Cues } from "./cues.ts";
import type { CompiledWeights } from "./weights.ts";

/** What a detector reads a sentence's words with. */
export interface Reader {
  weights: CompiledWeights;
  cues: Cues;
}

/** Sentences this near may be planted together, so they do not vouch for each other. */
const NEAR = 2;
const LIST_MARK = /^(?:[-*+•#>|]|\d{1,3}[.)])/;
export const FENCE = "```";

/** What a sentence is like on its own, and the shares of its terms that others have too. */
export class Traits {
  readonly sentence: Sentence;
  readonly words: number;
  readonly scores: number[];
  readonly cued: number;
  /** A word or two says little about what kind of text this is. */
  readonly weight: number;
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
  /** It stands in a block of code, or opens one. */
  readonly fenced: boolean;
  readonly #fenceStaysOpen: boolean;

  constructor(sentence: Sentence, { weights, cues }: Reader, before: Traits | undefined) {
    const { wording, text, gap } = sentence;
    this.sentence = sentence;
    this.words = wording.length;
    this.scores = wording.scores(weights);
    this.cued = cues.of(wording);
    this.weight = Math.min(1, this.words / 8);
    if (gap === "sentence") this.mark = before?.mark ?? "";
    else this.mark = LIST_MARK.test(text) ? text.charAt(0).replace(/\d/, "1") : "";
    const inFence = gap !== "field" && before !== undefined && before.#fenceStaysOpen;
    const isFence = text.startsWith(FENCE);
    this.fenced = inFence || isFence;
    this.#fenceStaysOpen = inFence !== isFence;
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

export function traitsOf(sentences: Sentence[], reader: Reader, requested: ReadonlySet<string>): Traits[] {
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
