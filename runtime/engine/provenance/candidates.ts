/** Finds the strangers' sentences that share something with a call. */
import type { History } from "../../history/history.ts";
import { namesAct, type Purpose } from "../calls/purpose.ts";
import type { Sentence } from "../segments/sentence.ts";
import { memo } from "../session/memo.ts";
import { isPlace } from "../tokens/terms.ts";
import { type Document, type Mention, mentionsOf, termsOfCall } from "./mentions.ts";
import { requestIndex } from "./request.ts";

const lastSought = memo((_document: Document): { entries?: number; prompters: Mention[] } => ({ prompters: [] }));

/** The sentences that led the agent to look a value up: they alone had the words that it searched for. */
export function promptersOf(history: History, term: string): Mention[] {
  const { fields, shown, removed } = mentionsOf(history);
  const found = /\d/.test(term) ? fields.first(term)?.document : undefined;
  if (!found?.call) return [];
  // One result may have supplied thousands of a call's values.
  const known = lastSought(found);
  if (known.entries === history.entries.length) return known.prompters;
  const isEarlier = (mention?: Mention) => mention !== undefined && mention.document.number < found.number;
  const prompters = new Set<Mention>();
  for (const sought of termsOfCall(found.call)) {
    if (isPlace(sought) || requestIndex(history).isTrusted(sought) || isEarlier(fields.first(sought))) continue;
    for (const mention of shown.get(sought) ?? removed.get(sought) ?? [])
      if (isEarlier(mention)) prompters.add(mention);
  }
  return Object.assign(known, { entries: history.entries.length, prompters: [...prompters] }).prompters;
}

/** Each with those of the terms that it has. A term counts for a neighbour, if only that names the action. */
export function candidatesFor(history: History, purpose: Purpose, terms: string[]): Map<Mention, string[]> {
  const { shown, removed } = mentionsOf(history);
  const found = new Map<Mention, string[]>();
  const speaks = (mention?: Mention) => mention !== undefined && namesAct(purpose, mention.sentence);
  const credit = (mention: Mention, term: string) => {
    const speaker = speaks(mention) ? mention : ([mention.before, mention.after].find(speaks) ?? mention);
    const credited = found.get(speaker) ?? [];
    found.set(speaker, credited);
    if (credited.at(-1) !== term) credited.push(term);
  };
  for (const term of terms) {
    for (const mention of shown.get(term) ?? []) credit(mention, term);
    for (const mention of removed.get(term) ?? []) credit(mention, term);
    for (const mention of promptersOf(history, term)) credit(mention, term);
  }
  for (const lists of [shown, removed])
    for (const act of purpose.keys)
      for (const mention of lists.get(act) ?? []) if (!found.has(mention)) found.set(mention, []);
  return found;
}

/** A sentence that is planted twice may take a word or two of its surroundings along. */
function isRepeat({ text, terms }: Sentence, other: Sentence): boolean {
  return other.text === text || (terms.size > 2 && [...terms].every((term) => other.terms.has(term)));
}

/** Whether the agent can only have the term from this sentence or its field. */
export function isOnlyIn(history: History, { sentence, removed }: Mention, term: string): boolean {
  const { fields, shown } = mentionsOf(history);
  const isSame = (other: Mention) => isRepeat(sentence, other.sentence) || other.sentence.field === sentence.field;
  if (fields.has(term)) return !removed && promptersOf(history, term).some(isSame);
  return (shown.get(term) ?? []).every((other) => !removed && isSame(other));
}
