import type { Act } from "../../skill/index.ts";
import { fromTables } from "../packs/scope.ts";
import type { Weights } from "../scoring/weights.ts";
import { cached } from "../tokens/cached.ts";
import { edition, idsOf, wordOf } from "../tokens/dictionary.ts";
import { actsOfIds, isActId, termsOfIds } from "../tokens/terms.ts";
import { wordsOf } from "../tokens/tokenize.ts";

/** What a sentence says, wherever it stands. Each part is worked out when first asked for. */
export class Wording {
  readonly text: string;
  #ids: number[] | undefined;
  #edition = 0;
  #terms: Set<string> | undefined;
  #topics: Set<string> | undefined;
  #acts: Act[] | undefined;
  #scoredBy: Weights | undefined;
  #scores: number[] | undefined;

  constructor(text: string) {
    this.text = text;
  }

  /** Its words, by their numbers in the dictionary. */
  get ids(): number[] {
    if (!this.#ids || this.#edition !== edition) {
      this.#ids = idsOf(wordsOf(this.text));
      this.#edition = edition;
    }
    return this.#ids;
  }

  get words(): string[] {
    return this.ids.map(wordOf);
  }

  /** In words. */
  get length(): number {
    return (this.#ids ?? this.ids).length;
  }

  /** Its terms, some more than once. For a pass over a whole text, where a set for each sentence would cost most. */
  listTerms(): string[] {
    return termsOfIds(this.ids, true);
  }

  /** The same without its actions: what it is about. */
  listTopics(parts = true): string[] {
    return termsOfIds(
      this.ids.filter((id) => !isActId(id)),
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
    this.#acts ??= actsOfIds(this.ids);
    return this.#acts;
  }

  scores(weights: Weights): number[] {
    if (this.#scoredBy !== weights) {
      this.#scores = weights.scoreIds(this.ids);
      this.#scoredBy = weights;
    }
    return this.#scores as number[];
  }
}

/** Keys, headings and boilerplate recur in nearly every result. */
const wordings = fromTables(() => cached({ most: 2 ** 14, longest: 512 }, (text) => new Wording(text)));

export const wordingOf = (text: string): Wording => wordings()(text);
