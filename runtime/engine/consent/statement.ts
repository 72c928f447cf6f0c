import type { Act } from "../../skill/index.ts";
import { fromTables } from "../packs/scope.ts";
import { language } from "../tokens/language.ts";
import { actsOf, isAct, termsOf } from "../tokens/terms.ts";
import { type Phrase, wordsIn } from "./clauses.ts";

/** What some words ask for, offer or rule out, in the terms that calls are compared by. */
export interface Statement {
  words: string[];
  acts: Act[];
  /** All its terms, with the parts of its values. */
  terms: Set<string>;
  /** What it is about: its terms without actions and cues, and with values whole. */
  topics: string[];
  /** The topics that are names or values. */
  names: string[];
}

const actsByStem = fromTables(({ language: { acts } }) => {
  const stems = new Map<string, Act[]>();
  for (const [act, entries] of Object.entries(acts))
    for (const stem of termsOf(
      entries.filter((entry) => /^[a-z]+$/.test(entry)),
      false,
    ))
      stems.set(stem, [...(stems.get(stem) ?? []), act as Act]);
  return stems;
});

/** The actions in "sharing it" and "wants it deleted". After "the", such a word only describes a thing. */
function inflectedActs(words: string[]): Act[] {
  const verbs = words.filter(
    (word, at) => /(?:ed|ing)$/.test(word) && !language().determiners.has(words[at - 1] ?? ""),
  );
  return termsOf(verbs, false).flatMap((stem) => actsByStem().get(stem) ?? []);
}

export function statementOf(phrases: Phrase[]): Statement {
  const words = wordsIn(phrases);
  const plain = phrases.filter(({ cues }) => cues.length === 0);
  const own = wordsIn(plain);
  // After "the", a word such as "order" or "mail" is a thing.
  const things = own.filter((word, at) => !isAct(word) || language().determiners.has(own[at - 1] ?? ""));
  return {
    words,
    acts: [...new Set([...actsOf(words), ...inflectedActs(own)])],
    terms: new Set(termsOf(words, true)),
    topics: [...new Set(termsOf(things, false))],
    names: [...new Set(termsOf(wordsIn(plain.filter(({ isName }) => isName)), false))],
  };
}
