import { closest, distance } from "fastest-levenshtein";

/** What to tell someone who wrote a name that does not exist. */
export function suggest(word: string, names: string[]): string | undefined {
  const known = [...new Set(names)];
  if (known.length === 0) return undefined;
  const typed = word.slice(0, 100).toLowerCase();
  const lowered = known.map((name) => name.toLowerCase());
  const nearest = closest(typed, lowered);
  if (distance(typed, nearest) <= Math.max(2, typed.length / 3))
    return `Did you mean "${known[lowered.indexOf(nearest)]}"?`;
  return `Use one of: ${known.slice(0, 20).join(", ")}${known.length > 20 ? ", …" : "."}`;
}
