/** The object with some methods replaced. Its own methods still run on it, as they may use private fields. */
export function overlay<T extends object>(target: T, methods: object): T {
  return new Proxy(target, {
    get(_, key) {
      if (Object.hasOwn(methods, key)) return Reflect.get(methods, key);
      const value = Reflect.get(target, key);
      return typeof value === "function" && key !== "constructor" ? value.bind(target) : value;
    },
  });
}
