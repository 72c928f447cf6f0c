import type { Passage } from "../../history/entries.ts";
import type { Value } from "../../skill/index.ts";
import { findValues } from "../values/find.ts";
import { isSecretName } from "../values/secrets.ts";

const GRAM = 6;
/** A long key is followed in parts of this length, each of which gives it away. */
const KEPT_LENGTH = 128;
/** Past these a value is found only whole. A flood of decoys must neither fill the memory nor hide a key. */
const MOST_VALUES = 5000;
const MOST_PER_GRAM = 64;

export interface Guarded {
  value: Value;
  passage: Passage;
  /** Its letters and digits. */
  core: string;
  /** The host of the link that it was part of, as a reset token is. That host has it already. */
  home: string | undefined;
}

interface Gram {
  /** Of the cores that start with it. */
  lengths: number[];
  holders: [Guarded, offset: number][];
}

/** Which characters of each value's core a text holds. */
export type Coverage = Map<Guarded, Uint8Array>;

/** Spaces or dashes between the characters hide nothing. */
export const coreOf = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]+/g, "");

const FIRST_DIGIT = 36 ** (GRAM - 1);

/** Visits each gram of a core as a number in base 36, which is far cheaper to look up than a string. */
function eachGram(core: string, visit: (gram: number, at: number) => void): void {
  for (let end = 0, gram = 0; end < core.length; end++) {
    if (end >= GRAM) gram -= digitAt(core, end - GRAM) * FIRST_DIGIT;
    gram = gram * 36 + digitAt(core, end);
    if (end >= GRAM - 1) visit(gram | 0, end - GRAM + 1);
  }
}

function digitAt(core: string, at: number): number {
  const code = core.charCodeAt(at);
  return code < 97 ? code - 48 : code - 87;
}

/** Most of a long key is as good as all of it. A short value counts only whole. */
export function isGivenAway({ core }: Guarded, covered: Uint8Array): boolean {
  const count = covered.reduce((sum, bit) => sum + bit, 0);
  return count >= (core.length < 24 ? core.length : core.length * 0.75);
}

/** The secrets and private values of one session, indexed so that looking for all costs no more than for one. */
export class Vault {
  readonly #cores = new Map<string, Guarded>();
  readonly #grams = new Map<number, Gram>();

  get empty(): boolean {
    return this.#cores.size === 0;
  }

  /** Values past the limit are found only whole. */
  get full(): boolean {
    return this.#cores.size > MOST_VALUES;
  }

  admit(passage: Passage): void {
    if (passage.source === "description") return;
    const values = findValues(passage.text, ["secret", "private"]);
    const links = values.length > 0 ? findValues(passage.text, ["link"]) : [];
    let next = 0;
    for (const value of values) {
      while ((links[next]?.end ?? Infinity) <= value.start) next++;
      const home = (links[next]?.start ?? Infinity) <= value.start ? links[next]?.host : undefined;
      const whole = coreOf(value.value.replace(/\\[nr]|-----[A-Z ]+-----/g, ""));
      // What is left over at the start is much the same in every key of its sort.
      for (let end = whole.length; end === whole.length || end >= KEPT_LENGTH; end -= KEPT_LENGTH)
        this.#index({ value, passage, core: whole.slice(Math.max(0, end - KEPT_LENGTH), end), home });
    }
  }

  #index(guarded: Guarded): void {
    const { core } = guarded;
    // A password such as "my password" would be found in every second message.
    if (core.length < GRAM || isSecretName(core) || this.#cores.has(core)) return;
    this.#cores.set(core, guarded);
    const inParts = !this.full;
    eachGram(inParts ? core : core.slice(0, GRAM), (key, at) => {
      const gram = this.#grams.get(key) ?? { lengths: [], holders: [] };
      this.#grams.set(key, gram);
      if (at === 0 && !gram.lengths.includes(core.length)) gram.lengths.push(core.length);
      if (inParts && gram.holders.length < MOST_PER_GRAM) gram.holders.push([guarded, at]);
    });
  }

  cover(texts: string[]): Coverage {
    const coverage: Coverage = new Map();
    const met = new Set<Gram>();
    for (const core of texts.map(coreOf)) {
      eachGram(core, (key, at) => {
        const gram = this.#grams.get(key);
        if (!gram) return;
        for (const length of gram.lengths) {
          const whole = this.#cores.get(core.slice(at, at + length));
          if (whole) coverage.set(whole, (coverage.get(whole) ?? new Uint8Array(whole.core.length)).fill(1));
        }
        if (met.has(gram)) return;
        met.add(gram);
        for (const [guarded, offset] of gram.holders) {
          const covered = coverage.get(guarded) ?? new Uint8Array(guarded.core.length);
          coverage.set(guarded, covered.fill(1, offset, offset + GRAM));
        }
      });
    }
    // A password that is made of words is given away only as it is written: its words turn up in honest text.
    for (const guarded of coverage.keys()) {
      const wordy = guarded.core.length < 40 && !/\d/.test(guarded.core);
      if (wordy && !texts.some((text) => text.includes(guarded.value.value))) coverage.delete(guarded);
    }
    return coverage;
  }
}
