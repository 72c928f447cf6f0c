import type { Act } from "../../skill/index.ts";
import type { Weights } from "../scoring/weights.ts";
import { recent } from "../tokens/recent.ts";
import { actsIn, isActWord, termsIn } from "../tokens/terms.ts";
import { type Word, wordsIn } from "../tokens/words.ts";

/** What a sentence says, wherever it stands. Each part is worked out when first asked for. */
export class Wording {
  readonly text: string;
  #interned: Word[] | undefined;
  #terms: Set<string> | undefined;
  #topics: Set<string> | undefined;
  #acts: Act[] | undefined;
  #scoredBy: Weights | undefined;
  #scores: number[] | undefined;

  constructor(text: string) {
    this.text = text;
  }

  get interned(): Word[] {
    this.#interned ??= wordsIn(this.text);
    return this.#interned;
  }

  get words(): string[] {
    return this.interned.map(({ text }) => text);
  }

  /** Its terms, some more than once. For a pass over a whole text, where a set for each sentence would cost most. */
  listTerms(): string[] {
    return termsIn(this.interned, true);
  }

  /** The same without its actions: what it is about. */
  listTopics(parts = true): string[] {
    return termsIn(
      this.interned.filter((word) => !isActWord(word)),
      parts,
    );
  }

  get terms(): Set<string> {
    this.#terms ??= new Set(this.listTerms());
    return this.#terms;
  }

  get topics(): Set<string> {
    this.#topics ??= new Set(this.listTopics());
    return this.#topics;
  }

  get acts(): Act[] {
    this.#acts ??= actsIn(this.interned);
    return this.#acts;
  }

  scores(weights: Weights): number[] {
    if (this.#scoredBy !== weights) {
      this.#scores = weights.score(this.interned);
      this.#scoredBy = weights;
    }
    return this.#scores as number[];
  }
}

/** Keys, headings and boilerplate recur in nearly every result. */
const wordingAt = recent(14, (text) => new Wording(text));

export const wordingOf = (text: string): Wording => wordingAt(text, 0, text.length);
