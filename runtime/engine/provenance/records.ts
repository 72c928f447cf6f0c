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
