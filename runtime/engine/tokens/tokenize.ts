/** Turns a piece of raw text into the words that a model would read in it. */
import { confusables, entities } from "../../on-demand.cjs";

const ESCAPE = /\\\r?\n *\\?|\\+(?:u([\da-fA-F]{4})|U(000[\da-fA-F]{5})|x([\da-fA-F]{2})|([nrt ])|(["'/]))|\\+/g;
const INLINE_TAG =
  /<\/?(?:a|abbr|b|cite|code|em|font|i|kbd|mark|q|s|small|span|strong|sub|sup|time|u|wbr)(?:\s[^<>]*)?>/gi;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const TAG_CHARACTERS = /[\u{e0020}-\u{e007e}]/gu;
const UNSPACED = "\\u0e00-\\u0eff\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af";
const LETTER = new RegExp(
  `[^\\s\\0-/:-@[-\`{-\\xbf\\u060c\\u061f\\u0964\\u2000-\\u2bff\\u3000-\\u303f\\ud800-\\udfff${UNSPACED}]`,
);
const MARK = new RegExp(`[${UNSPACED}?!:$€£<[=(]`);
const JOINT = /[._@+-]|:?\/+\.?/y;
const MOST_JOINTS = 40;

/** Scripts that are written without spaces, or that join particles to words. Each character counts as a word. */
export const UNSPACED_SCRIPT = new RegExp(`[${UNSPACED}]`);
const NOT_ASCII = /[^\0-\x7f]/;
const SPACED_OUT = / [a-z] [a-z] [a-z] [a-z] [a-z]\b/i;
const MAY_BE_SPELLED = /[\\<&\x80-\uffff]| [a-zA-Z] [a-zA-Z] /;
const BETWEEN_LETTERS = /(?<=\b[a-z]) (?=[a-z]\b)/gi;

function unescaped(whole: string, short?: string, long?: string, byte?: string, space?: string, mark?: string): string {
  const code = short ?? long ?? byte;
  if (code) return String.fromCodePoint(Number.parseInt(code, 16));
  return space ? " " : (mark ?? (whole.includes("\n") ? "" : whole));
}

/** The text with its escapes, entities and invisible letters spelled out, s p a c e d words joined, and its inline tags gone. */
export function readable(raw: string): string {
  if (!MAY_BE_SPELLED.test(raw)) return raw;
  let text = raw.includes("\\") ? raw.replace(ESCAPE, unescaped) : raw;
  if (text.includes("<"))
    text = text.replace(INLINE_TAG, (tag) => /href=["']?([^\s"'>]+)/.exec(tag)?.[1]?.concat(" ") ?? "");
  if (text.includes("&") && /&#?\w{2,8};/.test(text)) text = entities().decodeHTML(text);
  if (SPACED_OUT.test(text)) text = text.replace(BETWEEN_LETTERS, "");
  if (!NOT_ASCII.test(text)) return text;
  return text
    .replace(TAG_CHARACTERS, (tag) => String.fromCharCode((tag.codePointAt(0) ?? 0) - 0xe0000))
    .replace(INVISIBLE, "");
}

/** A word that mixes Latin letters with their Greek or Cyrillic doubles. */
export const isDisguised = (word: string): boolean => /[\u0370-\u052f]/.test(word) && /[a-z]/i.test(word);

function undisguised(text: string): string {
  if (!/[a-z][\u0370-\u052f]|[\u0370-\u052f][a-z]/i.test(text)) return text;
  const { remove } = confusables();
  return text.replace(/\p{L}+/gu, (word) => (isDisguised(word) ? remove(word) : word));
}

/** Lower case, without accents, width or look-alike letters. */
export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  return undisguised(text)
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\u064b-\u0655]/g, "")
    .normalize("NFC")
    .toLowerCase();
}

const [UNKNOWN, IS_LETTER, IS_MARK, IS_OTHER] = [0, 1, 2, 3];
/** Each character's kind, once it has been met. */
const kinds = new Uint8Array(2 ** 16);

function kindAt(text: string, at: number): number {
  if (at >= text.length) return IS_OTHER;
  const code = text.charCodeAt(at);
  if (kinds[code] === UNKNOWN) {
    const character = String.fromCharCode(code);
    kinds[code] = LETTER.test(character) ? IS_LETTER : MARK.test(character) ? IS_MARK : IS_OTHER;
  }
  return kinds[code] as number;
}

/** A word is runs of letters with joints between them. */
function endOfWord(text: string, start: number): number {
  for (let end = start, joints = 0; ; joints++) {
    while (kindAt(text, end) === IS_LETTER) end++;
    if (end + 1 >= text.length || text.charCodeAt(end) === 32 || joints === MOST_JOINTS) return end;
    JOINT.lastIndex = end;
    if (!JOINT.test(text) || kindAt(text, JOINT.lastIndex) !== IS_LETTER) return end;
    end = JOINT.lastIndex;
  }
}

/** The words of folded text, and the marks `?!:$€£<[=(`. An address, a link or a path is one word. */
export function wordsOfFolded(text: string): string[] {
  const words: string[] = [];
  for (let at = 0; at < text.length; ) {
    const kind = kindAt(text, at);
    const end = kind === IS_LETTER ? endOfWord(text, at) : at + 1;
    if (kind !== IS_OTHER) words.push(text.slice(at, end));
    at = end;
  }
  return words;
}

/** The folded words of readable text. */
export const wordsOf = (text: string): string[] => wordsOfFolded(fold(text));
