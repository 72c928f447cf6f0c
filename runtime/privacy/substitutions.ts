import { setImmediate } from "node:timers/promises";
import { PART } from "../history/size.ts";

/** The shortest text that is looked for. */
export const SHORTEST = 3;
/** Below this length a value is found only as a whole word: a password `test` is no part of `latest`. */
const WORDLIKE = 8;
/** Characters compared for each one of a text. Only values and a text that are made to look alike need more. */
const EFFORT = 32;
const LEAST_EFFORT = 100_000;
const JOINED = /^[A-Za-z\d\u00c0-\u052f]{2}$/;

const headAt = (text: string, at: number) =>
  ((text.charCodeAt(at) << 20) ^ (text.charCodeAt(at + 1) << 10) ^ text.charCodeAt(at + 2)) & 0x3fffffff;

/** Tells most texts of one length apart without reading them: a rule of dashes starts and ends as a private key does. */
const markAt = (text: string, at: number, length: number) => headAt(text, at + ((length - SHORTEST) >> 1)) ^ length;

/** The last letter of an escaped line break or of a colour code does not join the word after it. */
const ESCAPE_END = /(?:\\.|\[[\d;]*m)$/;
const splitsWord = (text: string, at: number) =>
  at > 0 && JOINED.test(text.slice(at - 1, at + 1)) && !ESCAPE_END.test(text.slice(Math.max(0, at - 24), at));

/** Texts to replace wherever they stand. One pass over a text finds them all, however many there are. */
export class Substitutions {
  readonly #replacements = new Map<string, string>();
  /** The lengths of the texts that start alike, longest first. */
  readonly #lengths = new Map<number, number[]>();
  readonly #marks = new Set<number>();

  get size(): number {
    return this.#replacements.size;
  }

  has(text: string): boolean {
    return this.#replacements.has(text);
  }

  add(text: string, replacement: string): void {
    if (text.length < SHORTEST || this.has(text)) return;
    this.#replacements.set(text, replacement);
    this.#marks.add(markAt(text, 0, text.length));
    const lengths = this.#lengths.get(headAt(text, 0)) ?? [];
    if (!lengths.includes(text.length)) lengths.push(text.length);
    this.#lengths.set(
      headAt(text, 0),
      lengths.sort((a, b) => b - a),
    );
  }

  #foundAt(text: string, at: number, effort: { left: number }): string | undefined {
    for (const length of this.#lengths.get(headAt(text, at)) ?? []) {
      effort.left--;
      if (at + length > text.length || !this.#marks.has(markAt(text, at, length))) continue;
      effort.left -= length;
      const part = text.slice(at, at + length);
      if (!this.has(part)) continue;
      if (part.length >= WORDLIKE || !(splitsWord(text, at) || splitsWord(text, at + part.length))) return part;
    }
  }

  /** `instead` stands for every replacement. */
  apply(text: string, instead?: string): string {
    return this.size === 0 ? text : (this.#pass(text, instead)(text.length) as string);
  }

  /** The same, with pauses in which other work goes on. */
  async applyInParts(text: string): Promise<string> {
    const advance = this.#pass(text);
    let result = this.size === 0 ? text : undefined;
    while (result === undefined) result = await setImmediate(advance(PART));
    return result;
  }

  /** Gives a function that searches so many characters further, and that gives the result once it is at the end. */
  #pass(text: string, instead?: string): (length: number) => string | undefined {
    let [done, copied, reached] = ["", 0, 0];
    const effort = { left: LEAST_EFFORT + EFFORT * text.length };
    return (length) => {
      let at = reached;
      for (const end = at + length; at < end && at + SHORTEST <= text.length; at++) {
        if (effort.left < 0) return `${done}${text.slice(copied, at)}[the rest could not be searched for secrets]`;
        const found = this.#lengths.has(headAt(text, at)) && this.#foundAt(text, at, effort);
        if (!found) continue;
        done += text.slice(copied, at) + (instead ?? this.#replacements.get(found));
        copied = at + found.length;
        at = copied - 1;
      }
      reached = at;
      return at + SHORTEST > text.length ? done + text.slice(copied) : undefined;
    };
  }
}
