/** A slice keeps the whole of the text that it was cut from alive, and a copy does not. */
export const copyOf = (text: string): string => ` ${text}`.slice(1);

/** Remembers a function of short texts. It forgets all when it is full, which costs less than keeping them in order. */
export function cached<Value extends object>(
  { most, longest }: { most: number; longest: number },
  compute: (text: string) => Value,
): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    if (text.length > longest) return compute(text);
    let value = known.get(text);
    if (value === undefined) {
      if (known.size === most) known.clear();
      const copy = copyOf(text);
      value = compute(copy);
      known.set(copy, value);
    }
    return value;
  };
}
