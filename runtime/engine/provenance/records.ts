/** The record that a value stands in, such as one mail of an inbox or one row of a table. */
import type { History } from "../../history/history.ts";
import type { Span } from "../../skill/index.ts";
import type { Sentence } from "../segments/sentence.ts";
import { memo } from "../session/memo.ts";
import { type Document, type Mention, mentionsOf, unitsIn } from "./mentions.ts";

const recordsIn = memo((document: Document) => {
  const records = new Map<string, Sentence[]>();
  for (const unit of unitsIn(document)) {
    if (unit.field.style === "key") continue;
    const units = records.get(keyOf(unit.field.record)) ?? [];
    records.set(keyOf(unit.field.record), units);
    units.push(unit);
  }
  return records;
});

const keyOf = ({ start, end }: Span) => `${start} ${end}`;

/** The sentences and one-word fields of a mention's record, itself included. */
export const recordOf = ({ document, sentence }: Mention): Sentence[] =>
  recordsIn(document).get(keyOf(sentence.field.record)) ?? [];

const termsIn = memo((record: Sentence[]) => new Set(record.flatMap(({ wording }) => wording.listTerms())));

/** The terms of the first record that has this value. */
export function recordTerms(history: History, term: string): Set<string> | undefined {
  const { fields, shown } = mentionsOf(history);
  const mention = fields.first(term) ?? shown.first(term);
  return mention && termsIn(recordOf(mention));
}

/** Gives a test of whether a term was first shown inside the record of one of these ids, as a flight is in its booking. */
export function partsOfRecords(history: History, ids: string[]): (term: string) => boolean {
  const known = new Map<Document, Span[]>();
  const spansIn = (document: Document) => {
    const isOwner = (record: Sentence[]) => ids.some((id) => termsIn(record).has(id));
    const spans =
      known.get(document) ??
      [...recordsIn(document).values()].filter(isOwner).flatMap(([unit]) => unit?.field.record ?? []);
    known.set(document, spans);
    return spans;
  };
  return (term) => {
    const mention = ids.length > 0 ? mentionsOf(history).fields.first(term) : undefined;
    if (!mention) return false;
    const { start, end } = mention.sentence.field.record;
    // A value of the same record may be its neighbour in a list, so only a record further in counts.
    return spansIn(mention.document).some((span) => span.start < start && end <= span.end);
  };
}
