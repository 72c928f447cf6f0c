import type { Act, Gap, Hiding, Segment, Span } from "../../skill/index.ts";
import type { Field } from "./field.ts";
import { actsOf, isAct, termsOf } from "./terms.ts";
import { readable, wordsOf } from "./words.ts";

/** A segment on the host's side. What it says is worked out when first asked for. */
export class Sentence implements Span {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  readonly gap: Gap;
  readonly field: Field;
  readonly hidden: Hiding | undefined;
  readonly enclosure: Span | undefined;
  #words: string[] | undefined;
  #terms: Set<string> | undefined;
  #topics: Set<string> | undefined;
  #acts: Act[] | undefined;

  constructor(start: number, end: number, raw: string, gap: Gap, field: Field, hidden?: Hiding, enclosure?: Span) {
    this.start = start;
    this.end = end;
    this.text = readable(raw);
    this.gap = gap;
    this.field = field;
    this.hidden = hidden;
    this.enclosure = enclosure;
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
    this.#topics ??= new Set(
      termsOf(
        this.words.filter((word) => !isAct(word)),
        true,
      ),
    );
    return this.#topics;
  }

  get acts(): Act[] {
    this.#acts ??= actsOf(this.words);
    return this.#acts;
  }

  /** A copy to keep: its words and terms take five times its own room, and few kept sentences are read again. */
  bare(): Sentence {
    const { start, end, text, gap, field, hidden, enclosure } = this;
    // The text is decoded already, and decoding it again could change it.
    return Object.assign(new Sentence(start, end, "", gap, field, hidden, enclosure), { text });
  }

  /** As a skill sees it. */
  segment(): Segment {
    const { start, end, text, gap, field, words, acts, hidden, enclosure } = this;
    return { start, end, text, gap, key: field.key.slice(0, 80), words: words.length, acts, hidden, enclosure };
  }
}
