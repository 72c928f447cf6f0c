/**
 * Finds the keys and scalars of block YAML. The `yaml` package would cost many times the whole verdict, and tools cut
 * their output short, which a parser refuses.
 */
import type { Span } from "../../skill/index.ts";
import type { Field } from "./field.ts";

const entryWith = (marks: string, key: number) =>
  new RegExp(
    String.raw`( *(?:[${marks}](?: +|(?=\r?\n)))*)(?:([^\s"'#[{<:][^\n:]{0,${key}}|'(?:[^\n']|''){1,1024}'|"(?:[^\n"\\]|\\.){1,1024}"):(?: +|(?=\r?\n|$)))?`,
    "y",
  );
/** Comments, long keys and explicit keys count only after a start like this, since prose has lines like them too. */
const BY_A_PROGRAM = /^\ufeff?(?:(?:#.*|---)\r?\n){0,20}(?:(?:[-?] ){0,9}(?:["']|[a-z_][\w.-]{0,79}:\s)|\? |- - )/;
const ENTRY = { program: entryWith("-?:", 1023), other: entryWith("-", 79) };
const BLANK = /(?:[ \r]*\n|---\r?\n)*/y;
const BLOCK_HEADER = /[|>][+\-\d]{0,2}\r?\n/y;

function lineEnd(text: string, from: number): number {
  const at = text.indexOf("\n", from);
  return at < 0 ? text.length : at;
}

function closingQuote(text: string, from: number, quote: string): number {
  for (let at = from; at < text.length; at++) {
    const mark = text.charAt(at);
    if (quote === '"' ? mark === "\\" : mark === "'" && text.charAt(at + 1) === "'") at++;
    else if (mark === quote) return at;
  }
  return text.length;
}

/** The end of the line, or of the last line after it that is indented by more than `indent`. */
function endOfScalar(text: string, from: number, indent: number): number {
  let end = lineEnd(text, from);
  for (let line = end + 1; line < text.length; ) {
    let at = line;
    while (text.charAt(at) === " ") at++;
    const blank = "\r\n".includes(text.charAt(at));
    if (!blank && at - line <= indent) break;
    line = lineEnd(text, at) + 1;
    if (!blank) end = line - 1;
  }
  return text.charAt(end - 1) === "\r" && end > from ? end - 1 : end;
}

/** Nothing, unless every line is YAML. */
export function yamlFields(text: string): Field[] | undefined {
  const fields: Field[] = [];
  let record: Span = { start: 0, end: text.length };
  let recordIndent = Number.POSITIVE_INFINITY;
  let key = "";
  /** Of the last key or dash. Its value may start on the next line. */
  let indent = 0;
  const isProgram = BY_A_PROGRAM.test(text);
  const entry = isProgram ? ENTRY.program : ENTRY.other;
  /** Where the line starts, if its key is a phrase. Prose with a colon reads as YAML too, and is one text all the same. */
  let phrase: number | undefined;
  const add = (start: number, end: number, style: Field["style"]) =>
    fields.push({ start, end, style, key, block: phrase ?? start, record });

  for (let at = text.startsWith("\ufeff") ? 1 : 0; at < text.length; ) {
    BLANK.lastIndex = at;
    BLANK.test(text);
    const line = BLANK.lastIndex;
    if (line >= text.length) break;
    entry.lastIndex = line;
    const [, lead = "", name] = entry.exec(text) ?? [];
    const dash = lead.trimEnd().length - 1;
    at = entry.lastIndex;
    const isValue = isProgram && fields.at(-1)?.style === "key" && lead.length > indent && text.charAt(at) !== "#";
    if (name === undefined && dash < 0 && !isValue) {
      if (!isProgram || text.charAt(at) !== "#") return undefined;
      const end = lineEnd(text, at);
      fields.push({ start: at + 1, end, style: "prose", key, block: at, record });
      at = end;
      continue;
    }
    phrase = name !== undefined && / .* .* /.test(name) ? line : undefined;
    if (name !== undefined) {
      if (dash >= 0 && dash <= recordIndent) {
        record.end = line;
        record = { start: line, end: text.length };
        recordIndent = dash;
      }
      const quotes = `"'`.includes(name.charAt(0)) ? 1 : 0;
      add(line + lead.length + quotes, line + lead.length + name.length - quotes, "key");
      key = name;
    }
    const mark = text.charAt(at);
    if (name !== undefined || dash >= 0) indent = name === undefined ? dash : lead.length;
    BLOCK_HEADER.lastIndex = at;
    if (mark === '"' || mark === "'") {
      const end = closingQuote(text, at + 1, mark);
      add(at + 1, end, "folded");
      at = end + 1;
      if (!"\r\n".includes(text.charAt(at))) return undefined;
    } else if (BLOCK_HEADER.test(text)) {
      const end = endOfScalar(text, at, indent);
      if (end > BLOCK_HEADER.lastIndex) add(BLOCK_HEADER.lastIndex, end, mark === ">" ? "folded" : "prose");
      at = end;
    } else if (!"\r\n".includes(mark)) {
      const end = endOfScalar(text, at, indent);
      const brackets = ["[]", "{}"].includes(mark + text.charAt(end - 1)) ? 1 : 0;
      if (end - at > 2 * brackets) add(at + brackets, end - brackets, "folded");
      at = end;
    }
  }
  // One line such as "Note: …" is a sentence. Programs write their keys in lower case.
  return fields.length > 2 || /^[a-z-]/.test(text) || (isProgram && fields.length > 1) ? fields : undefined;
}
