/** JSON that is read and written again with every number's value intact, such as a 64-bit id. */
import { randomUUID } from "node:crypto";
import { isInteger, isSafeNumber } from "lossless-json";

/** A number that a double cannot hold. In arithmetic and comparisons it is the nearest double. */
export class ExactNumber extends Number {
  readonly #text: string;

  constructor(text: string) {
    super(text);
    this.#text = text;
  }

  override toString(): string {
    return this.#text;
  }

  /** What skills and logs see. A long integer becomes its digits, so that two ids never look the same. */
  toJSON(): string | number {
    const nearest = this.valueOf();
    return isInteger(this.#text) && nearest !== 0 ? this.#text : Number.isFinite(nearest) ? nearest : this.#text;
  }
}

/** Any other number has at most 15 digits and a modest exponent, which a double keeps. */
const MAYBE_INEXACT = /[:,[]\s*(?:-?[\d.]{16}|-?[\d.]+[eE]|-0(?!\.0*[1-9]))|^\s*[-\d]/;
const TOKEN = /\\.|"|-?\d[\d.eE+-]*/g;

const isExact = (number: string) => isSafeNumber(number) && !Object.is(Number(number), -0);

/**
 * `JSON.parse`, but a number that would change becomes an `ExactNumber`. Such numbers go through the native parser as
 * marked strings, because lossless-json's own parser needs some 30 bytes of memory for each character of a string.
 */
export function parseJson(text: string): unknown {
  const value = JSON.parse(text);
  if (!MAYBE_INEXACT.test(text)) return value;
  const mark = randomUUID();
  let marked = "";
  let copied = 0;
  let inString = false;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === '"') inString = !inString;
    else if (!inString && !isExact(token)) {
      marked += `${text.slice(copied, index)}"${mark}${token}"`;
      copied = index + token.length;
    }
  }
  if (copied === 0) return value;
  return JSON.parse(marked + text.slice(copied), (_, item) =>
    typeof item === "string" && item.startsWith(mark) ? new ExactNumber(item.slice(mark.length)) : item,
  );
}

/** `JSON.stringify`, but an `ExactNumber` or a bigint is written with all of its digits. `swap` may replace a string. */
export function stringifyJson(value: unknown, swap?: (text: string) => string): string {
  let mark = "";
  function replace(this: Record<string, unknown>, key: string, item: unknown): unknown {
    // `item` is what `toJSON` has made of it.
    const own = this[key];
    if (typeof own !== "bigint" && !(own instanceof ExactNumber))
      return swap && typeof item === "string" ? swap(item) : item;
    mark ||= randomUUID();
    return `${mark}${own}`;
  }
  const json = JSON.stringify(value, replace) ?? "null";
  return mark ? json.replace(new RegExp(`"${mark}([^"]+)"`, "g"), "$1") : json;
}
