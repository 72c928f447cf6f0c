/** Finds the strings in JSON and Python literals, also when they are cut short, nested in strings or set in prose. */
import type { Span } from "../../skill/index.ts";
import type { Field } from "./field.ts";

/** Inside a string, the line breaks of a nested literal are escaped. */
const BLANKS = String.raw`(?:\s|\\{1,8}[nrt]){0,80}`;
/** Looks back for the start of a word only after a first character has matched, which is several times faster. */
const BEGUN = String.raw`(?<=(?:^|[\s>\x60]|\\n).)`;
/** A bracket before a string, or `Name(field=`. */
const OPENING = new RegExp(
  String.raw`[[{]${BEGUN}(?:${BLANKS}[[{]){0,3}${BLANKS}\\{0,7}["']|(?:\[${BEGUN}[A-Z]|[A-Z]${BEGUN})\w{0,40}\(\w{1,40}=`,
  "g",
);
/** Bounded, since millions of repeats overflow the stack of a regular expression. */
const SOME_BLANKS = /(?:\s|\\+[nrt]){1,4000}/y;
const FILLER = /[\w.+-]+/y;
/** Any other bare word is somebody's text, and must be in a field so that it can be cut. */
const KEYWORD = /^(?:true|false|null|none)$/i;
const MOST_NESTING = 3;
/** A literal this short, after some prose, is part of what that prose says. */
const QUOTED_IN_PROSE = 400;
const BACKSLASH = 92;

const isSpace = (code: number) => code === 32 || code === 10 || code === 13 || code === 9;

function nextMark(text: string, from: number): string {
  if (text.charCodeAt(from) !== BACKSLASH && !isSpace(text.charCodeAt(from))) return text.charAt(from);
  let at = from;
  for (SOME_BLANKS.lastIndex = at; SOME_BLANKS.test(text); ) at = SOME_BLANKS.lastIndex;
  return text.charAt(at);
}

/** Where a string's content ends: at a quote that is escaped like the opening one, and that a delimiter follows. */
function endOfString(text: string, from: number, quote: string, escapes: number, nesting: number): number {
  // Each string around this one has doubled its backslashes.
  const backslash = Math.max(escapes + 1, 2 ** nesting);
  for (let at = text.indexOf(quote, from); at >= 0; at = text.indexOf(quote, at + 1)) {
    let run = 0;
    while (at - run > from && text.charCodeAt(at - run - 1) === BACKSLASH) run++;
    if (run % (2 * backslash) === escapes && ",:)]}>".includes(nextMark(text, at + 1))) return at - escapes;
  }
  return text.length;
}

/** Reads one literal, and stops early at anything that a literal cannot hold. Returns where it stopped. */
function readLiteral(text: string, from: number, parent: Field, nesting: number, fields: Field[]): number {
  const base = parent.start;
  // The key and the record outside each open bracket.
  const [keys, records]: [string[], Span[]] = [[], []];
  let { key, record } = parent;
  const holders = parent.style === "prose" ? undefined : [...(parent.holders ?? []), parent.key];
  let afterWord = false;
  let at = from;
  while (at < text.length) {
    const mark = text.charAt(at);
    let quoteAt = at;
    while (text.charCodeAt(quoteAt) === BACKSLASH) quoteAt++;
    const quote = text.charAt(quoteAt);
    if (quote === '"' || quote === "'") {
      const start = quoteAt + 1;
      const end = endOfString(text, start, quote, quoteAt - at, nesting);
      at = Math.min(text.length, end + start - at);
      const style = nextMark(text, at) === ":" ? "key" : "quoted";
      const field: Field = { start: base + start, end: base + end, style, key, block: base + start, record, holders };
      if (style === "key") key = text.slice(start, end);
      if (style === "quoted" && nesting < MOST_NESTING && end - start > 8)
        splitLiterals(text.slice(start, end), field, fields, nesting + 1);
      else fields.push(field);
      if (keys.length === 0) break;
    } else if (quoteAt > at) {
      if (!"nrt".includes(quote)) break;
      at = quoteAt + 1;
    } else if (isSpace(text.charCodeAt(at))) at++;
    else if (",:=<>".includes(mark)) {
      afterWord = false;
      at++;
    } else if ("[{(".includes(mark)) {
      keys.push(key);
      records.push(record);
      if (mark !== "[") record = { start: base + at, end: parent.end };
      afterWord = false;
      at++;
    } else if (")]}".includes(mark)) {
      const outer = records.pop();
      at++;
      if (outer && outer !== record) record.end = base + at;
      key = keys.pop() ?? key;
      if (!outer || keys.length === 0) break;
      record = outer;
    } else {
      FILLER.lastIndex = at;
      if (afterWord || !FILLER.test(text)) break;
      const end = FILLER.lastIndex;
      if (text.charAt(end) === "=") key = text.slice(at, end);
      else if (!":(".includes(text.charAt(end) || " ") && (mark <= "9" || !KEYWORD.test(text.slice(at, end))))
        fields.push({ start: base + at, end: base + end, style: "bare", key, block: base + at, record, holders });
      afterWord = true;
      at = end;
    }
  }
  return at;
}

function nextLiteral(text: string, from: number): number {
  OPENING.lastIndex = from;
  return OPENING.exec(text)?.index ?? -1;
}

/** Adds `parent`, whose content is `text`, to the fields: whole, or as its literals' strings and the prose between. */
export function splitLiterals(text: string, parent: Field, fields: Field[], nesting = 0): void {
  let done = 0;
  let next = nesting === 0 && /^\s*(?:\[[\s\d.,-]*[[\]{"]|"[^\n]*"\s*$)/.test(text) ? 0 : nextLiteral(text, 0);
  if (next < 0) return void fields.push(parent);
  const prose = (end: number) => fields.push({ ...parent, start: parent.start + done, end: parent.start + end });
  for (; next >= 0; next = nextLiteral(text, done)) {
    const inProse = text.slice(done, next).trim().length > 1;
    if (next > done) prose(next);
    const first = fields.length;
    done = Math.max(next + 1, readLiteral(text, next, parent, nesting, fields));
    if (inProse && done - next < QUOTED_IN_PROSE) for (const field of fields.slice(first)) field.block = parent.block;
  }
  if (done < text.length) prose(text.length);
}
