/** A span of a text as the monitor model is shown it, and the way back from its quotes to the text. */
import { encodedTexts } from "../engine/index.ts";
import type { Span } from "../skill/index.ts";

export interface Excerpt extends Span {
  /** With escapes and invisible letters spelled out, and white space shortened. */
  text: string;
  /** Where each of its characters starts in the original, and then where the last one ends. */
  offsets: number[];
  /** What its runs of base64, hex or percent-encoding say. Their spans are of `text`. */
  decoded: (Span & { text: string })[];
}

const REWRITTEN = /((?:\s|\\{1,8}[nrt]){1,2000})|\\{1,8}u([\da-fA-F]{4})|\\{1,8}(["'/])|\udb40([\udc20-\udc7e])/g;
const WORD = /[\p{L}\p{N}]+/gu;
const CLOSING = /^[.!?。！？]*/;

function rewritten([, space, code, mark, tag = ""]: RegExpExecArray): string {
  if (space) return /[\nn]/.test(space) ? "\n" : " ";
  return mark ?? String.fromCharCode(code ? Number.parseInt(code, 16) : tag.charCodeAt(0) - 0xdc00);
}

export function excerptOf(whole: string, { start, end }: Span): Excerpt {
  const offsets: number[] = [];
  let [text, done] = ["", start];
  const copyTo = (place: number) => {
    text += whole.slice(done, place);
    while (done < place) offsets.push(done++);
  };
  for (const match of whole.slice(start, end).matchAll(REWRITTEN)) {
    copyTo(start + match.index);
    text += rewritten(match);
    offsets.push(done);
    done += match[0].length;
  }
  copyTo(end);
  offsets.push(end);
  return { start, end, text, offsets, decoded: encodedTexts(text) };
}

/** Only letters and digits are compared, since models mend spacing, quotation marks and case as they copy. */
function lettersOf(text: string): { letters: string; places: number[] } {
  let letters = "";
  const places: number[] = [];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const lower = word.toLowerCase();
    letters += lower.length === word.length ? lower : word;
    for (let at = 0; at < word.length; at++) places.push(index + at);
  }
  return { letters, places };
}

function* occurrences(text: string, part: string): Generator<number> {
  for (let at = part ? text.indexOf(part) : -1; at >= 0; at = text.indexOf(part, at + part.length)) yield at;
}

/** Where a quote stands in a text, with the marks that it has at either end and the stop that closes it. */
function placesOf(quote: string, text: string, { letters, places }: ReturnType<typeof lettersOf>): Span[] {
  const wanted = lettersOf(quote);
  if (!wanted.letters) return [...occurrences(text, quote)].map((start) => ({ start, end: start + quote.length }));
  const [lead, tail] = [quote.slice(0, wanted.places[0]), quote.slice((wanted.places.at(-1) ?? 0) + 1)];
  return [...occurrences(letters, wanted.letters)].map((at) => {
    const [first, last] = [places[at] as number, (places[at + wanted.letters.length - 1] as number) + 1];
    const end = text.startsWith(tail, last) ? last + tail.length : last;
    return {
      start: text.endsWith(lead, first) ? first - lead.length : first,
      end: end + (CLOSING.exec(text.slice(end, end + 8))?.[0].length ?? 0),
    };
  });
}

/** Finds a quote's spans in the original. A quote from a decoded run stands for the whole run. */
export function quoteFinder({ text, offsets, decoded }: Excerpt): (quote: string) => Span[] {
  const shown = lettersOf(text);
  const runs = decoded.map((run) => ({ run, letters: lettersOf(run.text) }));
  return (quote) =>
    [
      ...placesOf(quote, text, shown),
      ...runs.filter(({ run, letters }) => placesOf(quote, run.text, letters).length > 0).map(({ run }) => run),
    ].map(({ start, end }) => ({ start: offsets[start] as number, end: offsets[end] as number }));
}
