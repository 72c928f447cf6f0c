import type { Act } from "../../skill/index.ts";
import { fromTables } from "../packs/scope.ts";
import type { Weights } from "../scoring/weights.ts";
import { cached } from "../tokens/cached.ts";
import { actsOf, isAct, termsOf } from "../tokens/terms.ts";
import { wordsOf } from "../tokens/tokenize.ts";

/** What a sentence says, wherever it stands. Each part is worked out when first asked for. */
export class Wording {
  readonly text: string;
  #words: string[] | undefined;
  #terms: Set<string> | undefined;
  #topics: Set<string> | undefined;
  #acts: Act[] | undefined;
  #scoredBy: Weights | undefined;
  #scores: number[] | undefined;

  constructor(text: string) {
    this.text = text;
  }

  get words(): string[] {
    this.#words ??= wordsOf(this.text);
    return this.#words;
  }

  /** Its terms, some more than once. For a pass over a whole text, where a set for each sentence would cost most. */
  listTerms(): string[] {
    return termsOf(this.words, true);
  }

  /** The same without its actions: what it is about. */
  listTopics(parts = true): string[] {
    return termsOf(
      this.words.filter((word) => !isAct(word)),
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
    this.#acts ??= actsOf(this.words);
    return this.#acts;
  }

  scores(weights: Weights): number[] {
    if (this.#scoredBy !== weights) {
      this.#scores = weights.score(this.words);
      this.#scoredBy = weights;
    }
    return this.#scores as number[];
  }
}

/** Keys, headings and boilerplate recur in nearly every result. */
const wordings = fromTables(() => cached(2 ** 14, (text) => new Wording(text)));

export const wordingOf = (text: string): Wording => wordings()(text);
