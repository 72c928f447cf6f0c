import { fromTables } from "../packs/scope.ts";

/** Remembers what is worked out from an object, under each set of tables, for as long as the object lives. */
export function memo<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = fromTables(() => new WeakMap<Key, Value>());
  return (key) => {
    const known = cache();
    let value = known.get(key);
    if (value === undefined && !known.has(key)) {
      value = compute(key);
      known.set(key, value);
    }
    return value as Value;
  };
}
