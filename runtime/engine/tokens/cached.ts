import { LRUCache } from "lru-cache";

/** A longer text is not kept, which bounds the memory. */
export const LONGEST_KEPT = 512;

/** Remembers a function of a word or a sentence, for the `max` most recent ones. */
export function cached<Value extends NonNullable<unknown>>(
  max: number,
  compute: (text: string) => Value,
): (text: string) => Value {
  const known = new LRUCache<string, Value>({ max });
  return (text) => {
    if (text.length > LONGEST_KEPT) return compute(text);
    let value = known.get(text);
    if (value === undefined) {
      // A slice keeps the whole of the text that it was cut from alive, and a copy does not.
      const copy = ` ${text}`.slice(1);
      value = compute(copy);
      known.set(copy, value);
    }
    return value;
  };
}

export const perWord = <Value extends object>(compute: (word: string) => Value) => cached(2 ** 15, compute);
