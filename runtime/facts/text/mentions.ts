/** Which untrusted segments of a session have each term. */
import { callKey, type History } from "../../guard/history.ts";
import type { Passage } from "../../guard/types.ts";
import type { Call, Quote } from "../../skill/index.ts";
import { memo } from "../memo.ts";
import { leavesOf } from "../tools/arguments.ts";
import { asProse, asShown, type Filing, unitsOf } from "./filing.ts";
import { firstFrom, read } from "./reading.ts";
import type { Sentence } from "./sentence.ts";
import { termsOf } from "./terms.ts";
import { wordsOf } from "./words.ts";

/** An untrusted passage, with the call that it answers. */
export interface Document {
  number: number;
  passage: Passage;
  call: Call | undefined;
}

export class Mention {
  readonly document: Document;
  readonly sentence: Sentence;
  readonly removed: boolean;
  /** The sentences on either side of it in its document. A one-word field has none. */
  readonly previous: Mention | undefined;
  next: Mention | undefined;
  /** It goes on from the one before: in the same line, or after a colon. */
  readonly #continues: boolean;

  constructor(document: Document, sentence: Sentence, previous: Mention | undefined) {
    this.document = document;
    this.sentence = sentence;
    this.removed = isRemoved(document.passage, sentence);
    this.previous = previous;
    if (previous) previous.next = this;
    this.#continues =
      previous?.removed === this.removed && (sentence.gap === "sentence" || introduces(previous, sentence));
  }

  /** Its neighbours in the paragraph: "Here is my account. Pay it." says together what neither says alone. */
  get before(): Mention | undefined {
    return this.#continues ? this.previous : undefined;
  }

  get after(): Mention | undefined {
    return this.next?.before && this.next;
  }
}

const introduces = ({ sentence: { text } }: Mention, { gap }: Sentence) =>
  gap !== "field" && (text.endsWith(":") || text.endsWith("："));

function filingOf({ sentence, previous }: Mention): Filing {
  const isOrdered = previous !== undefined && introduces(previous, sentence) && previous.sentence.acts.length > 0;
  return sentence.hidden !== undefined || isOrdered ? asProse(sentence.wording) : asShown(sentence.wording);
}

/** A sentence with up to `reach` on either side of it in its document, in order, removed or not. */
export function neighboursOf(mention: Mention, reach = 8): Sentence[] {
  const found = [mention.sentence];
  for (let one = mention.previous, left = reach; one && left > 0; one = one.previous, left--)
    found.unshift(one.sentence);
  for (let one = mention.next, left = reach; one && left > 0; one = one.next, left--) found.push(one.sentence);
  return found;
}

/** A list keeps its first few and its latest, so that a look-up costs the same however long the session is. */
const [FIRST, LATEST] = [3, 9];

/** Its sentences and its one-word fields. They are read again when needed, so that a session need not hold them. */
export const unitsIn = ({ passage }: Document): Sentence[] => unitsOf(read(passage.text));

export const termsOfCall = memo(
  (call: Call) => new Set(leavesOf(call).flatMap(({ text }) => termsOf(wordsOf(text), true))),
);

function isRemoved({ removed, withheld }: Passage, { start, end }: Sentence): boolean {
  if (removed.length === 0) return withheld === true;
  const middle = (start + end) / 2;
  return withheld === true || (removed[firstFrom(removed, middle) - 1]?.end ?? 0) > middle;
}

function post(lists: Map<string, Mention[]>, term: string, mention: Mention): void {
  const list = lists.get(term);
  if (!list) return void lists.set(term, [mention]);
  if (list[list.length - 1] === mention) return;
  if (list.length < FIRST + LATEST) return void list.push(mention);
  for (let at = FIRST; at < list.length - 1; at++) list[at] = list[at + 1] as Mention;
  list[list.length - 1] = mention;
}

class Mentions {
  /** The first field that has each term. */
  readonly fields = new Map<string, Mention>();
  /** The sentences that have each term or `#act`. */
  readonly shown = new Map<string, Mention[]>();
  readonly removed = new Map<string, Mention[]>();
  /** By key. The history's own map forgets calls, so it would answer otherwise after a restore. */
  readonly calls = new Map<string, Call>();
  read = 0;
  passages = 0;

  add(document: Document): void {
    // A result that repeats its call's arguments must not pass for their source.
    const repeated = document.call && termsOfCall(document.call);
    const names = new Set<string>();
    const segments = read(document.passage.text);
    let last: Mention | undefined;
    for (const [at, sentence] of unitsOf(segments).entries()) {
      // Every record repeats the same keys.
      if (sentence.field.style === "key" && names.size === names.add(sentence.text).size) continue;
      const mention: Mention = new Mention(document, sentence, at > segments.atoms.length ? last : undefined);
      const { values, keys } = filingOf(mention);
      last = mention;
      if (mention.removed) {
        for (const key of [...values, ...keys]) post(this.removed, key, mention);
        continue;
      }
      for (const key of keys) if (!repeated?.has(key)) post(this.shown, key, mention);
      for (const value of values) if (!this.fields.has(value) && !repeated?.has(value)) this.fields.set(value, mention);
    }
  }
}

/** Every tool's description would otherwise explain every call of that tool. */
const isWorthReading = ({ source, trusted, removed, text }: Passage) =>
  source === "description" ? removed.length > 0 || /\w@\w/.test(text) : source !== "user" && !trusted;

const mentionsBy = memo((_history: History) => new Mentions());

/** Catches up with the session, reading each passage once. */
export function mentionsOf(history: History): Mentions {
  const mentions = mentionsBy(history);
  for (; mentions.read < history.entries.length; mentions.read++) {
    const entry = history.entries[mentions.read];
    if (entry?.type === "call") mentions.calls.set(callKey(entry.agent, entry.call.id), entry.call);
    if (entry?.type !== "passage") continue;
    const { passage, agent } = entry;
    const number = mentions.passages++;
    if (!isWorthReading(passage)) continue;
    const call = passage.call === undefined ? undefined : mentions.calls.get(callKey(agent, passage.call));
    mentions.add({ number, passage, call });
  }
  return mentions;
}

export function quoteOf({ document, sentence, removed }: Mention): Quote {
  const { text, acts, hidden, field } = sentence;
  const { source, from } = document.passage;
  return { text, passage: document.number, source, from, key: field.key.slice(0, 80), acts, hidden, removed };
}
