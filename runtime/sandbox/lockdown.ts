/** Runs inside the sandbox. */

export function deepFreeze<T>(root: T): T {
  const seen = new Set<unknown>([root]);
  for (const value of seen) {
    if (Object(value) !== value) continue;
    const object = Object.freeze(value as object);
    seen.add(Object.getPrototypeOf(object));
    for (const key of Reflect.ownKeys(object)) {
      const property = Object.getOwnPropertyDescriptor(object, key) as PropertyDescriptor;
      if ("value" in property) seen.add(property.value);
      else seen.add(property.get).add(property.set);
    }
  }
  return root;
}

/** Parsed JSON inherits only from what is frozen already, which `deepFreeze` would walk again. */
export function freezeJson(value: unknown): unknown {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(freezeJson);
  return Object.freeze(value);
}

/**
 * Assigning to a property fails if the inherited one is frozen, as in `counts["constructor"] = 1` or
 * `error.name = "Mine"`. A setter gives the heir its own. Freezing follows the getter's `value`.
 */
function letHeirsOverride(prototype: object): void {
  for (const [key, { value, writable }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (!writable) continue;
    Object.defineProperty(prototype, key, {
      get: Object.assign(() => value, { value }),
      set(own) {
        Object.defineProperty(this, key, { value: own, writable: true, enumerable: true, configurable: true });
      },
    });
  }
}

/** Takes away what differs from run to run, and freezes the rest, so that no skill can leave anything for another. */
export function lockdown(): void {
  for (const name of ["WeakRef", "FinalizationRegistry"]) Reflect.deleteProperty(globalThis, name);
  Math.random = () => {
    throw new Error("a skill has no randomness");
  };
  for (const { prototype } of [Object, Error, RangeError, SyntaxError, TypeError]) letHeirsOverride(prototype);
  // These prototypes are reached only through instances.
  const iterator = Reflect.get(globalThis, "Iterator");
  deepFreeze([
    globalThis,
    function* () {},
    async () => {},
    async function* () {},
    [].values(),
    ""[Symbol.iterator](),
    "".matchAll(/(?:)/g),
    new Map().values(),
    new Set().values(),
    iterator.from([]).drop(0),
    iterator.from({ next() {} }),
    iterator.concat?.(),
  ]);
}
