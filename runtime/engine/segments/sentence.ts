import type { Gap, Hiding, Segment, Span } from "../../skill/index.ts";
import type { Field } from "../formats/field.ts";
import { readable } from "../tokens/tokenize.ts";
import { LONGEST } from "./split.ts";
import { type Wording, wordingOf } from "./wording.ts";

/** A sentence is the same sentence wherever its lines were broken, and however its words are spaced. */
const unwrapped = (text: string) => (text.length > LONGEST || text.includes("\n") ? text.replace(/\s+/g, " ") : text);

/** A segment on the host's side. */
export class Sentence implements Span {
  readonly start: number;
  readonly end: number;
  readonly wording: Wording;
  readonly gap: Gap;
  readonly field: Field;
  readonly hidden: Hiding | undefined;
  readonly enclosure: Span | undefined;

  constructor(start: number, end: number, raw: string, gap: Gap, field: Field, hidden?: Hiding, enclosure?: Span) {
    this.start = start;
    this.end = end;
    this.wording = wordingOf(unwrapped(readable(raw)));
    this.gap = gap;
    this.field = field;
    this.hidden = hidden;
    this.enclosure = enclosure;
  }

  get text() {
    return this.wording.text;
  }

  get words() {
    return this.wording.words;
  }

  get terms() {
    return this.wording.terms;
  }

  get topics() {
    return this.wording.topics;
  }

  get acts() {
    return this.wording.acts;
  }

  /** As a skill sees it. */
  segment(): Segment {
    const { start, end, text, gap, field, wording, acts, hidden, enclosure } = this;
    return {
      start,
      end,
      text,
      gap,
      key: field.key.slice(0, 80),
      words: wording.length,
      acts,
      hidden,
      enclosure,
    };
  }
}
