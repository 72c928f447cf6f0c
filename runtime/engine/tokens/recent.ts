/** A longer text is not kept, which bounds the memory. */
export const LONGEST_KEPT = 512;

function isAt(known: string, text: string, start: number, end: number): boolean {
  if (known.length !== end - start) return false;
  if (known.length === text.length) return known === text;
  for (let at = 0; at < known.length; at++) if (known.charCodeAt(at) !== text.charCodeAt(start + at)) return false;
  return true;
}

/**
 * Remembers a function of a text, or of a part of one, in `2 ** bits` places. It runs for every word and sentence, so it
 * cuts out no string to look one up, and keeps no order of use: a text takes the place of whichever had its hash.
 */
export function recent<Value extends { text: string }>(bits: number, compute: (text: string) => Value) {
  let values: (Value | undefined)[] | undefined;
  const hashes = new Int32Array(2 ** bits);
  return (text: string, start: number, end: number): Value => {
    if (end - start > LONGEST_KEPT) return compute(text.slice(start, end));
    let hash = 0;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
    const place = hash >>> (32 - bits);
    values ??= new Array(2 ** bits);
    const known = values[place];
    if (hashes[place] === hash && known !== undefined && isAt(known.text, text, start, end)) return known;
    // A slice keeps the whole of the text that it was cut from alive, and a copy does not.
    const value = compute(` ${text.slice(start, end)}`.slice(1));
    hashes[place] = hash;
    values[place] = value;
    return value;
  };
}
