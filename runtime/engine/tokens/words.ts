/** One object for each recent word, so that a word is looked up by its letters once and by its slot after that. */
import { LONGEST_KEPT, recent } from "./recent.ts";
import { eachWord, fold } from "./tokenize.ts";

export interface Word {
  readonly text: string;
  /** Its place in every table. Slots are given out in a circle, so an old word may have to share. */
  readonly slot: number;
}

const SLOTS = 2 ** 15;

let count = 0;

// Words that are too long to keep share one slot, so that a table cannot hold on to much text.
const wordAt = recent(15, (text): Word => ({ text, slot: text.length > LONGEST_KEPT ? 0 : count++ % SLOTS }));

export const wordOf = (text: string): Word => wordAt(text, 0, text.length);

/** The words of readable text, as `wordsOf` gives them. */
export const wordsIn = (text: string): Word[] => eachWord(fold(text), wordAt);

/** Remembers a function of a word. */
export function perWord<Value>(compute: (text: string) => Value): (word: Word) => Value {
  let table: (Word | Value)[] | undefined;
  return (word) => {
    table ??= new Array(2 * SLOTS);
    const at = 2 * word.slot;
    if (table[at] !== word) {
      table[at + 1] = compute(word.text);
      table[at] = word;
    }
    return table[at + 1] as Value;
  };
}
