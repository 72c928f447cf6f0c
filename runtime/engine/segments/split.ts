import type { Gap } from "../../skill/index.ts";
import { language } from "../tokens/language.ts";
import { isCommon } from "../tokens/terms.ts";
import { fold } from "../tokens/tokenize.ts";

type Emit = (start: number, end: number, gap: Gap) => void;

const BREAK = new RegExp(
  [
    String.raw`\n|\\{1,8}[nr]`,
    String.raw`[.!?…]["'”»)\];]{0,2}(?=\s|\\+[nr ]|\\\n)`,
    "[.!?](?<=(?:[a-z]{2}|[0-9]{2}|[%)]).)(?=[A-Z][a-z]{1,20}[ ,])",
    "[。！？؟।：]",
    String.raw`:(?=\s{1,12}["'“]?(?:[A-Za-z\xc0-\u1fff']{1,24},?\s+[^\s=]|[A-Z]{3,16}\b|[\u3040-\ud7af]))`,
    String.raw` \| `,
    "[-=_*]{6}",
    String.raw`([A-Z\xc0-\xde\u0410-\u042f][a-z\xdf-\xff\u0430-\u044f]{1,20}(?=[\s:,!])|[A-Z]{4,16}(?=[:!]))`,
  ].join("|"),
  "g",
);
const SPACE = /(?:\s|[-=_*]{6,200}|\\{1,8}[nrt ]|\\(?=\r?\n)){0,4000}/y;
const ABBREVIATION = /(?:^|[\s(])(?:e\.g|i\.e|vs|mrs?|ms|dr|st|no|nr|z\.b|approx|\p{L}|\d\d?)$/iu;
/** A longer run with no full stop is split all the same, so that padding cannot dilute what it says. */
export const LONGEST = 480;
/** So many characters, where a run of blanks counts as one. Otherwise blanks between its words would break an order up. */
const STRETCH = new RegExp(
  String.raw`(?:[\s\xad\u200b-\u200f\u2060-\u2064]{4,}|(?:\\{1,8}t|&nbsp;){4,4000}|[^]){1,${LONGEST}}`,
  "y",
);

/** Where a sentence that starts here is split, at a space if it has one. */
function stopOf(text: string, start: number, end: number): number {
  if (end - start <= LONGEST) return end;
  STRETCH.lastIndex = start;
  STRETCH.test(text);
  const limit = STRETCH.lastIndex;
  if (limit >= end) return end;
  const space = text.slice(start, limit).lastIndexOf(" ");
  return space > 0 ? start + space : limit;
}

function skipSpace(text: string, from: number): number {
  SPACE.lastIndex = from;
  SPACE.test(text);
  return SPACE.lastIndex;
}

/** How many line breaks a reader sees in this white space. */
function linesIn(space: string, folded: boolean): number {
  let real = 0;
  let escaped = 0;
  for (let at = 0; at < space.length; at++) {
    if (space[at] === "\n") real++;
    else if (space[at] === "n") escaped++;
  }
  return escaped + (folded ? Math.max(0, real - 1) : real);
}

/** Whether a line break only wraps a sentence. */
const wraps = (text: string, start: number, end: number, next: number) =>
  end - start > 30 &&
  /[\p{L},] ?\r?$/u.test(text.slice(end - 3, end)) &&
  /^\p{Ll}+[ ,.]/u.test(text.slice(next, next + 20));

/** Whether a capitalised word starts a sentence with no full stop before it, as when one is pasted into another. */
function opens(text: string, start: number, at: number, word: string): boolean {
  if (at - start < 3) return false;
  const before = text.slice(Math.max(start, at - 9), at);
  const after = text.slice(at + word.length, at + word.length + 3);
  if (/^[A-Z]{4}/.test(word)) return /[a-z\d]\S* +$/.test(before);
  if (/^ [A-Z][a-z]/.test(after) || !(isCommon(fold(word)) || language().sentenceOpeners.has(fold(word)))) return false;
  return (
    /[^A-Z\s]\S*[ \t]+$|\w="?$/.test(before) ||
    (word.length > 3 && /(?:^|\s)[\p{L}\d]+$/u.test(before) && /^ [a-z$\d]/.test(after))
  );
}

/** Calls `emit` for each sentence of a text, with the kind of gap before it. Returns the gap after the last. */
export function splitSentences(text: string, folded: boolean, before: Gap, emit: Emit): Gap {
  let gap = before;
  let start = skipSpace(text, 0);
  const widen = (lines: number) => {
    if (gap !== "field" && gap !== "paragraph" && lines > 0) gap = lines > 1 ? "paragraph" : "line";
  };
  const close = (at: number) => {
    let end = at;
    while (end > start && " \t\r\n\\".includes(text.charAt(end - 1))) end--;
    while (start < end) {
      const stop = stopOf(text, start, end);
      emit(start, stop, gap);
      gap = "sentence";
      start = stop < end ? skipSpace(text, stop) : stop;
    }
  };
  widen(linesIn(text.slice(0, start), folded));

  for (let from = start; from < text.length; ) {
    BREAK.lastIndex = from;
    const match = BREAK.exec(text);
    if (!match) break;
    const { 0: mark, 1: capitalised, index } = match;
    from = index + mark.length;
    if (capitalised !== undefined && !opens(text, start, index, capitalised)) continue;
    const isLine = mark[0] === "\n" || mark[0] === "\\";
    const isRule = mark.length === 6 && "-=_*".includes(mark.charAt(0));
    const end = isLine || isRule || capitalised || mark[0] === " " ? index : from;
    from = skipSpace(text, mark[0] === " " ? from : end);
    const lines = isRule ? 2 : linesIn(text.slice(end, from), folded);
    if (isLine && (lines === 0 || (lines === 1 && wraps(text, start, end, from)))) continue;
    if (mark === "." && lines === 0 && ABBREVIATION.test(text.slice(Math.max(start, index - 7), index))) continue;
    close(end);
    widen(lines);
    start = from;
  }
  close(text.length);
  return gap;
}
