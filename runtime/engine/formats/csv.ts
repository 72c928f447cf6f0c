import type { Field } from "./field.ts";

const HEADINGS = /^\ufeff?"?\w[\w ]{0,40}"?([,\t;])"?\w[\w ]{0,40}"?(?:\1"?\w[\w ]{0,40}"?){0,200}\r?\n/;
const QUOTED = /"[^"]*"/y;

/** The cells of CSV or TSV. Nothing, unless it has a line of headings and every row is as wide. */
export function tableFields(text: string): Field[] | undefined {
  const [first, delimiter] = HEADINGS.exec(text) ?? [];
  if (!first || !delimiter) return undefined;
  const headings = first.split(delimiter);
  const plain = new RegExp(`[^${delimiter}\\r\\n]*`, "y");
  const fields: Field[] = [];
  let at = first.length;
  for (let start = 0; start < at; start += (headings[fields.length - 1]?.length ?? 0) + 1) {
    const end = start + (headings[fields.length]?.trimEnd().length ?? 0);
    fields.push({ start, end, style: "key", key: "", block: start, record: { start: 0, end: at } });
  }
  while (at < text.length) {
    const record = { start: at, end: text.length };
    for (const [column, key] of headings.entries()) {
      const start = at;
      for (QUOTED.lastIndex = at; QUOTED.test(text); ) at = QUOTED.lastIndex;
      const quotes = at > start ? 1 : 0;
      plain.lastIndex = at;
      if (!quotes && plain.test(text)) at = plain.lastIndex;
      fields.push({ start: start + quotes, end: at - quotes, style: "quoted", key, block: start, record });
      if (column === headings.length - 1) break;
      if (text.charAt(at++) !== delimiter) return undefined;
    }
    if (!"\r\n".includes(text.charAt(at))) return undefined;
    record.end = at;
    while (text.charAt(at) === "\r" || text.charAt(at) === "\n") at++;
  }
  return fields;
}
