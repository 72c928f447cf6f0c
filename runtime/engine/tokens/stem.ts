import { stemmer } from "stemmer";
import { fromTables } from "../packs/scope.ts";

const PREFIX = 5;
/** Porter's rules are for English. Cutting what they leave also joins most forms of a word in other languages. */
const LONGEST_STEM = 7;

const prefixOf = (word: string) =>
  word.length > PREFIX ? word.slice(0, PREFIX) : word.length > 3 && word.endsWith("s") ? word.slice(0, -1) : word;

/** The stemmer that the language table chooses. Weights are fitted to one, so the choice belongs to the pack. */
export const stemOf = fromTables(({ language: { stemming } }): ((word: string) => string) => {
  if (stemming.rules !== "porter") return prefixOf;
  const long = new Map(Object.entries(stemming.abbreviations ?? {}));
  return (word) => (/^[a-z]+$/.test(word) ? stemmer(long.get(word) ?? word).slice(0, LONGEST_STEM) : prefixOf(word));
});
