/**
 * Gives each word a number, so that a text's words are looked up once and all that is known of them is read from arrays.
 * A full dictionary starts a new edition, in which the old numbers mean nothing.
 */
import { copyOf } from "./cached.ts";

/** In characters, with a fixed price for each word. It has room for some 80,000 ordinary words. */
const [ROOM, PRICE] = [2 ** 22, 44];

let ids = new Map<string, number>();
let words: string[] = [];
let size = 0;
export let edition = 0;

/** The word's number. It never starts a new edition, so earlier numbers still hold. */
function add(word: string): number {
  let id = ids.get(word);
  if (id === undefined) {
    id = words.push(copyOf(word)) - 1;
    ids.set(words[id] as string, id);
    size += word.length + PRICE;
  }
  return id;
}

function makeRoom(): void {
  if (size <= ROOM) return;
  [ids, words, size] = [new Map(), [], 0];
  edition++;
}

/** Like `idsOf`, it may start a new edition: use a number before asking for more, or check `edition`. */
export function idOf(word: string): number {
  makeRoom();
  return add(word);
}

export function idsOf(list: string[]): number[] {
  makeRoom();
  // `map` gives arrays of two kinds, and V8 would compile every reader of them twice.
  const found = new Array<number>(list.length);
  for (let at = 0; at < list.length; at++) found[at] = add(list[at] as string);
  return found;
}

export const wordOf = (id: number): string => words[id] as string;

/** Remembers a function of a word, by its number. `compute` must not ask for numbers. */
export function perWord<Value extends NonNullable<unknown>>(
  compute: (word: string, id: number) => Value,
): (id: number) => Value {
  let values: (Value | undefined)[] = [];
  let known = edition;
  function learn(id: number): Value {
    if (known !== edition) values = [];
    known = edition;
    // An array with a wide gap would turn into a hash table.
    while (values.length < id) values.push(undefined);
    values[id] = compute(wordOf(id), id);
    return values[id];
  }
  return (id) => (known === edition && id < values.length ? values[id] : undefined) ?? learn(id);
}
