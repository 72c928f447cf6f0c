/** A constructor that returns an object makes it `this`, so the class below adds its private field to that object. */
class Given {
  constructor(object: object) {
    // biome-ignore lint/correctness/noConstructorReturn: see above
    return object;
  }
}

/**
 * Notes are as unseen as a WeakMap's entries, and no copy of the object has them. But they die young with their object,
 * where a WeakMap keeps all that was worked out for an event until the next full collection.
 */
class Noted extends Given {
  /** Each function that has been asked, followed by its answer. */
  readonly #notes: unknown[] = [];

  static notesOn(object: object): unknown[] {
    return (#notes in object ? object : new Noted(object)).#notes;
  }
}

/** Remembers what is worked out from an object for as long as the object lives. */
export function memo<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  return (key) => {
    const notes = Noted.notesOn(key);
    for (let at = 0; at < notes.length; at += 2) if (notes[at] === compute) return notes[at + 1] as Value;
    const value = compute(key);
    notes.push(compute, value);
    return value;
  };
}
