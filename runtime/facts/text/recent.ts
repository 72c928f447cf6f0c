/** What an entry costs besides its characters. */
const OVERHEAD = 24;

/**
 * Remembers a function of a short text, for between `room` and twice `room` characters of them. It runs for every word,
 * where the bookkeeping of an LRU cache would cost more than it saves.
 */
export function recent<Value extends object>(room: number, compute: (text: string) => Value): (text: string) => Value {
  let [young, old] = [new Map<string, Value>(), new Map<string, Value>()];
  let used = 0;
  return (text) => {
    let value = young.get(text);
    if (value) return value;
    // A slice keeps the whole of the text that it was cut from alive, and a copy does not.
    const copy = ` ${text}`.slice(1);
    value = old.get(copy) ?? compute(copy);
    used += copy.length + OVERHEAD;
    if (used > room) [young, old, used] = [new Map(), young, 0];
    young.set(copy, value);
    return value;
  };
}
