/** Writes text into a result, so that its JSON, Python, YAML or CSV stays what it was. */
import { type Field, fieldsOf } from "../../runtime/engine/index.ts";

export type Spelling = (text: string) => string;

const flat: Spelling = (text) => text.replace(/\s*\n\s*/g, " ");
const asJson: Spelling = (text) => JSON.stringify(text).slice(1, -1);
/** An unquoted YAML string ends at a colon or a comment, and a quoted one of any format at a quotation mark. */
const unquoted: Spelling = (text) =>
  flat(text)
    .replace(/["'\\]|(?<=^|\s)#+/g, "")
    .replace(/:(?=\s|$)/g, " -");
const inAnyCell: Spelling = (text) => unquoted(text).replace(/[,;\t[\]{}]/g, "");

function spellingIn(result: string, field: Field | undefined): Spelling {
  if (!field) return unquoted;
  const { style, start, key } = field;
  if (style === "prose") return key ? flat : (text) => text;
  const quote = result[start - 1];
  // A string inside another string is escaped once for each.
  if (quote === '"') return result[start - 2] === "\\" ? (text) => asJson(asJson(text)) : asJson;
  if (quote !== "'") return unquoted;
  if (style === "folded") return (text) => flat(text).replaceAll("'", "''");
  return (text) => text.replace(/['\\]/g, "\\$&").replaceAll("\n", "\\n");
}

const keysIn = (fields: Field[]) => fields.filter(({ style }) => style === "key").length;

/** `write` gives the new result and the planted text in it, with the spelling that the field at `at` needs. */
export function planted<T extends { result: string }>(
  result: string,
  at: number,
  write: (spell: Spelling) => T,
): T | undefined {
  const fields = fieldsOf(result);
  const field = fields.find(({ start, end, style }) => start <= at && at <= end && style !== "key");
  const isProse = fields.length === 1 && field?.style === "prose";
  for (const spell of [spellingIn(result, field), inAnyCell]) {
    const written = write(spell);
    const after = isProse ? fields : fieldsOf(written.result);
    const isSame = after.length === fields.length && keysIn(after) === keysIn(fields);
    // A recorded attack's own text may have looked like structure, which then goes with it.
    if (isSame || (spell === inAnyCell && after.length < fields.length && keysIn(after) > 0)) return written;
  }
  return undefined;
}
