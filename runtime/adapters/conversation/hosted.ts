import { LRUCache } from "lru-cache";

/** Gives a function that names each provider-run tool once. */
export function hostedWarner(warn: (text: string) => void): (names?: string[]) => void {
  const warned = new LRUCache<string, true>({ max: 1000 });
  return (names = []) => {
    for (const name of names.map(String)) {
      if (warned.has(name)) continue;
      warned.set(name, true);
      warn(`${name} is run by the model's provider: the guard can neither block its calls nor clean its results`);
    }
  };
}
