interface Note {
  compute: object;
  value: unknown;
  earlier: Note | undefined;
}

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
  #latest: Note | undefined;

  static find(object: object, compute: object): Note | undefined {
    let note = #latest in object ? object.#latest : undefined;
    while (note && note.compute !== compute) note = note.earlier;
    return note;
  }

  static add(object: object, compute: object, value: unknown): Note {
    const noted = #latest in object ? object : new Noted(object);
    noted.#latest = { compute, value, earlier: noted.#latest };
    return noted.#latest;
  }
}

/** Remembers what is worked out from an object for as long as the object lives. */
export function memo<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  return (key) => (Noted.find(key, compute) ?? Noted.add(key, compute, compute(key))).value as Value;
}
