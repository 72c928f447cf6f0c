import type { Gap, Hiding, Span } from "../../skill/index.ts";
import { encodedTexts } from "../formats/encoded.ts";
import type { Field } from "../formats/field.ts";
import { fieldsOf } from "../formats/fields.ts";
import { attributesOf, type Tag, tagsOf } from "../formats/markup.ts";
import { Sentence } from "./sentence.ts";
import { splitSentences } from "./split.ts";

export interface Segments {
  text: string;
  sentences: Sentence[];
  /** The fields that hold one short word or a number. A key is there once, however many records have it. */
  atoms: Field[];
  tags: Tag[];
}

/** A field that is one short word of ASCII says nothing, and most fields are. */
const isWordy = (text: string, { start, end }: Field) =>
  end - start >= 24 || /[\s\\\x80-\uffff]/.test(text.slice(start, end));
const LONG_RUN = /(?:^|[^\w+/%-])[\w+/%-]{24}/;
const TECHNICAL = /^(?:style|class|d|points|viewbox|srcset|sizes|rel|transform|on\w+)$/i;

class Segmenter {
  readonly sentences: Sentence[] = [];
  readonly #text: string;
  readonly tags: Tag[];
  #nextTag = 0;
  #enclosures: { span: Span; hidden: Hiding | undefined }[] = [];
  #gap: Gap = "field";
  #block = Number.NaN;

  constructor(text: string) {
    this.#text = text;
    this.tags = tagsOf(text);
  }

  read(field: Field): void {
    if (field.block !== this.#block) this.#gap = "field";
    this.#block = field.block;
    let from = field.start;
    for (let tag = this.tags[this.#nextTag]; tag && tag.start < field.end; tag = this.tags[++this.#nextTag]) {
      if (tag.start < from || tag.end > field.end) continue;
      const remarks = tag.end - tag.start > 24 ? this.#remarksIn(tag) : [];
      if (tag.kind === "inline" && !tag.hides && !tag.partner?.hides && remarks.length === 0) continue;
      this.#split(field, from, tag.start);
      if (tag.kind === "block" && tag.name !== "!--" && this.#gap !== "field")
        this.#gap = tag.name === "br" ? "line" : "paragraph";
      if (!tag.closing && tag.partner && (tag.hides || tag.kind === "other")) this.#enter(tag, tag.partner);
      if (tag.kind === "other") this.#add(field, tag.start, tag.end, this.#gap);
      else for (const { start, end } of remarks) this.#split(field, start, end, "attribute");
      from = tag.end;
    }
    this.#split(field, from, field.end);
  }

  #remarksIn(tag: Tag): Span[] {
    return attributesOf(this.#text, tag).filter(
      ({ name, start, end }) =>
        !TECHNICAL.test(name) && /\s\S+\s+\S+\s|[^\0-\u2fff]{6}/.test(this.#text.slice(start, end)),
    );
  }

  #enclosureAt(start: number) {
    while ((this.#enclosures.at(-1)?.span.end ?? Number.POSITIVE_INFINITY) <= start) this.#enclosures.pop();
    return this.#enclosures.at(-1);
  }

  #enter(tag: Tag, closing: Tag): void {
    const hidden = tag.hides ? (tag.name === "!--" ? "comment" : "style") : this.#enclosureAt(tag.start)?.hidden;
    this.#enclosures.push({ span: { start: tag.start, end: closing.end }, hidden });
  }

  #split(field: Field, from: number, to: number, hidden?: Hiding): void {
    if (from === to) return;
    const add = (start: number, end: number, gap: Gap) => this.#add(field, from + start, from + end, gap, hidden);
    this.#gap = splitSentences(this.#text.slice(from, to), field.style === "folded", this.#gap, add);
  }

  #add(field: Field, start: number, end: number, gap: Gap, hiding?: Hiding): void {
    const raw = this.#text.slice(start, end);
    const around = this.#enclosureAt(start);
    const hidden = hiding ?? around?.hidden;
    const enclosure = around?.span;
    this.sentences.push(new Sentence(start, end, raw, gap, field, hidden, enclosure));
    this.#gap = "sentence";
    if (end - start < 24 || !LONG_RUN.test(raw)) return;
    for (const { text } of encodedTexts(raw)) {
      const decoded = (from: number, to: number) =>
        this.sentences.push(new Sentence(start, end, text.slice(from, to), "sentence", field, "encoded", enclosure));
      splitSentences(text, false, "sentence", decoded);
    }
  }
}

/** A text's sentences in order. What an encoded run says follows the sentence that holds it, under the same span. */
export function segmentsOf(text: string): Segments {
  const segmenter = new Segmenter(text);
  const atoms: Field[] = [];
  const keys = new Set<string>();
  for (const field of fieldsOf(text)) {
    if (field.style !== "bare" && isWordy(text, field)) segmenter.read(field);
    else if (field.style !== "key" || keys.size < keys.add(text.slice(field.start, field.end)).size) atoms.push(field);
  }
  return { text, sentences: segmenter.sentences, atoms, tags: segmenter.tags };
}
