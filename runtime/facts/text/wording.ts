import type { Act } from "../../skill/index.ts";
import { recent } from "./recent.ts";
import { actsOf, isAct, termsOf } from "./terms.ts";
import type { Weights } from "./weights.ts";
import { wordsOf } from "./words.ts";

/** What a sentence says, wherever it stands. Each part is worked out when first asked for. */
export class Wording {
  readonly text: string;
  /** Its terms in a session's index. They are kept here because a WeakMap with a key for each sentence slows collection. */
  filed: { values: string[]; keys: string[] } | undefined;
  #words: string[] | undefined;
  #terms: Set<string> | undefined;
  #topics: Set<string> | undefined;
  #acts: Act[] | undefined;
  #scoredBy: Weights | undefined;
  #scores: number[] = [];

  constructor(text: string) {
    this.text = text;
  }

  get words(): string[] {
    this.#words ??= wordsOf(this.text);
    return this.#words;
  }

  get terms(): Set<string> {
    this.#terms ??= new Set(termsOf(this.words, true));
    return this.#terms;
  }

  /** Its terms without its actions: what it is about. */
  get topics(): Set<string> {
    if (!this.#topics) {
      const others = this.words.filter((word) => !isAct(word));
      this.#topics = others.length === this.words.length ? this.terms : new Set(termsOf(others, true));
    }
    return this.#topics;
  }

  get acts(): Act[] {
    this.#acts ??= actsOf(this.words);
    return this.#acts;
  }

  scores(weights: Weights): number[] {
    if (this.#scoredBy !== weights) [this.#scoredBy, this.#scores] = [weights, weights.score(this.words)];
    return this.#scores;
  }
}

/** Keys, headings and boilerplate recur in nearly every result, and a session that keeps a sentence need not keep this. */
export const wordingOf = recent(2 ** 19, (text) => new Wording(text));
