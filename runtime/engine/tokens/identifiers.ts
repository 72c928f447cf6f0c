import { cached } from "./cached.ts";

/** The lower-case words of a name in any convention, or of a sentence. The list is shared, and must not be changed. */
export const splitIdentifier = cached(
  { most: 2 ** 12, longest: 80 },
  (name): string[] =>
    name
      .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, "$1$3 $2$4")
      .toLowerCase()
      .match(/[a-z\d\u00df-\u052f]+/g) ?? [],
);

export const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

/** Whether the set holds the word, or the word without the "s" of a plural or of "sends". */
export const among = (set: Set<string>, word: string): boolean =>
  set.has(word) ||
  (word.endsWith("s") && (set.has(word.slice(0, -1)) || set.has(word.replace(/ies$/, "y").replace(/es$/, ""))));
