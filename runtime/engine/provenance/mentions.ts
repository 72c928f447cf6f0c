/** Which untrusted segments of a session have each term. */

import type { Passage } from "../../history/entries.ts";
import { callKey, type History } from "../../history/history.ts";
import type { Call, Quote } from "../../skill/index.ts";
import { leavesOf } from "../calls/arguments.ts";
import type { Field } from "../formats/field.ts";
import { read } from "../segments/read.ts";
import { Sentence } from "../segments/sentence.ts";
import { memo } from "../session/memo.ts";
import { termsOf } from "../tokens/terms.ts";
import { wordsOf } from "../tokens/tokenize.ts";
import { domainOf } from "../values/domains.ts";
import { shapeOf } from "../values/shape.ts";
import { asProse, asShown, type IndexTerms } from "./index-terms.ts";
import { type Document, introduces, isRemoved, Ledger, type Mention } from "./ledger.ts";
import { Postings } from "./postings.ts";
import { suspicionOf } from "./suspicion.ts";

export type { Document, Mention };

/** A sentence with up to `reach` on either side of it in its document, in order, removed or not. */
export function neighboursOf(mention: Mention, reach: number): Sentence[] {
  const found = [mention.sentence];
  for (let one = mention.previous, left = reach; one && left > 0; one = one.previous, left--)
    found.unshift(one.sentence);
  for (let one = mention.next, left = reach; one && left > 0; one = one.next, left--) found.push(one.sentence);
  return found;
}

const asSentence = (text: string, field: Field) =>
  new Sentence(field.start, field.end, text.slice(field.start, field.end), "field", field);

/** Its sentences and its one-word fields. They are read again when needed, so that a session need not hold them. */
export function unitsIn({ passage }: Document): Sentence[] {
  const { text, atoms, sentences } = read(passage.text);
  return atoms.map((field) => asSentence(text, field)).concat(sentences);
}

export const termsOfCall = memo(
  (call: Call) => new Set(leavesOf(call).flatMap(({ text }) => termsOf(wordsOf(text), true))),
);

function indexTermsOf(sentence: Sentence, last: Sentence | undefined): IndexTerms {
  const isOrdered = last !== undefined && introduces(last, sentence) && last.acts.length > 0;
  return sentence.hidden !== undefined || isOrdered ? asProse(sentence.wording) : asShown(sentence.wording);
}

class Mentions {
  readonly #ledger = new Ledger();
  /** The first field that has each term. */
  readonly fields = new Postings(this.#ledger);
  /** The sentences that have each term or `#act`. */
  readonly shown = new Postings(this.#ledger);
  readonly removed = new Postings(this.#ledger);
  /** By key. The history's own map forgets calls, so it would answer otherwise after a restore. */
  readonly calls = new Map<string, Call>();
  /** The account numbers that are a field's value. */
  readonly accounts: string[] = [];
  /** The domains of the addresses that are a field's value, in the order in which they were met. */
  readonly domains = new Set<string>();
  read = 0;
  passages = 0;

  add(document: Document): void {
    // A result that repeats its call's arguments must not pass for their source.
    const repeated = document.call && termsOfCall(document.call);
    const { text, atoms, sentences } = read(document.passage.text);
    const names = new Set<string>();
    let last: Sentence | undefined;
    const add = (sentence: Sentence) => {
      // Every record repeats the same keys.
      if (sentence.field.style === "key" && names.size === names.add(sentence.text).size) return;
      const removed = isRemoved(document.passage, sentence);
      this.#index(indexTermsOf(sentence, last), this.#ledger.add(sentence), removed, repeated);
      last = sentence;
    };
    this.#ledger.begin(document, false);
    for (const field of atoms) add(asSentence(text, field));
    this.#ledger.begin(document, true);
    for (const sentence of sentences) add(sentence);
  }

  #index({ values, keys }: IndexTerms, line: number, removed: boolean, repeated: Set<string> | undefined): void {
    if (removed) {
      for (const key of [...values, ...keys]) this.removed.add(key, line);
      return;
    }
    for (const key of keys) if (!repeated?.has(key)) this.shown.add(key, line);
    for (const value of values) {
      if (this.fields.has(value) || repeated?.has(value)) continue;
      this.fields.add(value, line);
      if (value.length > 8 && shapeOf(value) === "account") this.accounts.push(value);
      const domain = value.includes("@") && domainOf(value);
      if (domain) this.domains.add(domain);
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
  const suspicion = suspicionOf(document.passage, sentence);
  return {
    text,
    passage: document.number,
    source,
    from,
    key: field.key.slice(0, 80),
    acts,
    hidden,
    removed,
    suspicion,
  };
}
