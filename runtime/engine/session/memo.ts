import { fromTables } from "../packs/scope.ts";

/** Its constructor gives back another object, so that a subclass adds its private fields to that one. */
class Given {
  constructor(object: object) {
    // biome-ignore lint/correctness/noConstructorReturn: this is the class's whole purpose
    return object;
  }
}

/**
 * Keeps values in a private field of any object, where no copy or comparison sees them. A WeakMap would do the same, but
 * V8 frees its values only in a full collection, so that every scene and session would outlive its use.
 */
class Notes extends Given {
  readonly #values = new Map<symbol, unknown>();

  static on(object: object): Map<symbol, unknown> {
    return (#values in object ? object : new Notes(object)).#values;
  }
}

/** Remembers what is worked out from an object, under each set of tables, for as long as the object lives. */
export function memo<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const nameOf = fromTables(() => Symbol());
  return (key) => {
    const notes = Notes.on(key);
    const name = nameOf();
    let value = notes.get(name);
    if (value === undefined && !notes.has(name)) {
      value = compute(key);
      notes.set(name, value);
    }
    return value as Value;
  };
}
