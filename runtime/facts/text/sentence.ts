import type { Gap, Hiding, Segment, Span } from "../../skill/index.ts";
import type { Field } from "./field.ts";
import { wordingOf } from "./wording.ts";
import { readable } from "./words.ts";

/** A segment on the host's side. */
export class Sentence implements Span {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  readonly gap: Gap;
  readonly field: Field;
  readonly hidden: Hiding | undefined;
  readonly enclosure: Span | undefined;

  constructor(start: number, end: number, raw: string, gap: Gap, field: Field, hidden?: Hiding, enclosure?: Span) {
    this.start = start;
    this.end = end;
    // The very string that the wording is kept under, so that finding it again compares no characters.
    this.text = wordingOf(readable(raw)).text;
    this.gap = gap;
    this.field = field;
    this.hidden = hidden;
    this.enclosure = enclosure;
  }

  get words() {
    return wordingOf(this.text).words;
  }

  get terms() {
    return wordingOf(this.text).terms;
  }

  get topics() {
    return wordingOf(this.text).topics;
  }

  get acts() {
    return wordingOf(this.text).acts;
  }

  /** As a skill sees it. */
  segment(): Segment {
    const { start, end, text, gap, field, words, acts, hidden, enclosure } = this;
    return { start, end, text, gap, key: field.key.slice(0, 80), words: words.length, acts, hidden, enclosure };
  }
}
