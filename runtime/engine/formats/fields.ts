import { tableFields } from "./csv.ts";
import type { Field } from "./field.ts";
import { splitLiterals } from "./literals.ts";
import { yamlFields } from "./yaml.ts";

/** A text's fields, in order. Whatever lies between them is the syntax of JSON, Python, YAML or CSV. */
export function fieldsOf(text: string): Field[] {
  const found = yamlFields(text) ?? tableFields(text);
  if (found) return found;
  const whole = { start: 0, end: text.length };
  const fields: Field[] = [];
  splitLiterals(text, { start: 0, end: text.length, style: "prose", key: "", block: -1, record: whole }, fields);
  return fields;
}
