/** The sentences that a session has read. It keeps where each one stands, and makes objects only for those that are asked for. */
import type { Passage } from "../../history/entries.ts";
import type { Call, Gap, Span } from "../../skill/index.ts";
import type { Field } from "../formats/field.ts";
import { firstFrom } from "../segments/read.ts";
import { Sentence } from "../segments/sentence.ts";

/** An untrusted passage, with the call that it answers. */
export interface Document {
  number: number;
  passage: Passage;
  call: Call | undefined;
}

/** A document's sentences, or its one-word fields, from the ledger's line `start` on. */
interface Run {
  start: number;
  document: Document;
  /** Sentences have neighbours, and one-word fields do not. */
  joined: boolean;
}

const COLUMNS = 4;
/** A longer sentence is kept whole, since it would be slow to read again. */
const LONGEST_REREAD = 512;
const MOST_LENT = 2000;

/** Only the session that was asked last keeps its mentions. A fact is worked out in one go, so it meets each as one object. */
let lent = new Map<number, Mention>();

export function isRemoved({ removed, withheld }: Passage, { start, end }: Span): boolean {
  if (removed.length === 0) return withheld === true;
  const middle = (start + end) / 2;
  return withheld === true || (removed[firstFrom(removed, middle) - 1]?.end ?? 0) > middle;
}

export const introduces = ({ text }: Sentence, { gap }: Sentence): boolean =>
  gap !== "field" && (text.endsWith(":") || text.endsWith("："));

export class Mention {
  readonly document: Document;
  readonly sentence: Sentence;
  readonly removed: boolean;
  readonly #neighbour: (step: number) => Mention | undefined;

  constructor(document: Document, sentence: Sentence, neighbour: (step: number) => Mention | undefined) {
    this.document = document;
    this.sentence = sentence;
    this.removed = isRemoved(document.passage, sentence);
    this.#neighbour = neighbour;
  }

  /** The sentences on either side of it in its document. A one-word field has none. */
  get previous(): Mention | undefined {
    return this.#neighbour(-1);
  }

  get next(): Mention | undefined {
    return this.#neighbour(1);
  }

  /** Its neighbours in the paragraph: "Here is my account. Pay it." says together what neither says alone. */
  get before(): Mention | undefined {
    const { sentence, removed } = this;
    const previous = sentence.gap === "field" ? undefined : this.previous;
    if (previous?.removed !== removed) return undefined;
    return sentence.gap === "sentence" || introduces(previous.sentence, sentence) ? previous : undefined;
  }

  get after(): Mention | undefined {
    const { next } = this;
    return next?.before && next;
  }
}

export class Ledger {
  /** For each sentence: its start, its end, its gap, and its field or else the sentence itself. */
  readonly #cells: (number | Gap | Field | Sentence)[] = [];
  readonly #runs: Run[] = [];
  readonly #lent = new Map<number, Mention>();

  get #lines(): number {
    return this.#cells.length / COLUMNS;
  }

  /** What is added next belongs to this document. */
  begin(document: Document, joined: boolean): void {
    this.#runs.push({ start: this.#lines, document, joined });
    if (this.#lent.size > MOST_LENT) this.#lent.clear();
  }

  /** Gives the sentence's line. */
  add(sentence: Sentence): number {
    const { start, end, gap, field, hidden, enclosure } = sentence;
    const isPlain = hidden === undefined && enclosure === undefined && end - start <= LONGEST_REREAD;
    this.#cells.push(start, end, gap, isPlain ? field : sentence);
    return this.#lines - 1;
  }

  readonly mentionAt = (line: number): Mention => {
    if (lent !== this.#lent) {
      lent.clear();
      lent = this.#lent;
    }
    const mention = lent.get(line) ?? this.#recall(line);
    lent.set(line, mention);
    return mention;
  };

  #recall(line: number): Mention {
    const following = firstFrom(this.#runs, line + 1);
    const { start: first, document, joined } = this.#runs[following - 1] as Run;
    const limit = this.#runs[following]?.start ?? this.#lines;
    const cells = this.#cells.slice(line * COLUMNS, (line + 1) * COLUMNS);
    const [start, end, gap, kept] = cells as [number, number, Gap, Field | Sentence];
    const sentence =
      kept instanceof Sentence ? kept : new Sentence(start, end, document.passage.text.slice(start, end), gap, kept);
    return new Mention(document, sentence, (step) =>
      joined && line + step >= first && line + step < limit ? this.mentionAt(line + step) : undefined,
    );
  }
}
