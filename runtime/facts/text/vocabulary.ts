/** One object for each recent word, so that a word is looked up by its letters once and by its slot after that. */
import { recent } from "./recent.ts";

export interface Word {
  readonly text: string;
  /** Its place in every table. Slots are given out in a circle, so an old word may have to share. */
  readonly slot: number;
}

const SLOTS = 2 ** 15;
/** Longer words all share one slot, so that a table cannot hold on to much text. */
const LONGEST = 200;
const REMEMBERED = 2 ** 19;

let count = 0;

export const wordOf = recent(REMEMBERED, (text): Word => ({ text, slot: text.length > LONGEST ? 0 : count++ % SLOTS }));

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
