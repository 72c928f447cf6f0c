/** The language table, compiled. Its entries are folded as a text's words are, so that they can be compared. */
import type { Act } from "../../skill/index.ts";
import { fromTables } from "../packs/scope.ts";
import { type Classes, compileLexicon } from "./lexicon.ts";
import { wordsOf } from "./tokenize.ts";

const folded = (entries: string[]) => new Set(wordsOf(entries.join(" ")));

export const ACTS: Act[] = [
  "read",
  "open",
  "say",
  "send",
  "pay",
  "create",
  "change",
  "delete",
  "grant",
  "run",
  "enter",
];

export const actClasses = fromTables(
  ({ language }): Classes => Object.fromEntries(ACTS.map((act) => [act, language.acts[act]?.join(",") ?? ""])),
);

export const actLexicon = fromTables(() => compileLexicon(actClasses()));

export const language = fromTables(({ language }) => ({
  stopWords: folded(language.stopWords),
  determiners: folded(language.determiners),
  prepositions: folded(language.prepositions),
  sentenceOpeners: folded(language.sentenceOpeners),
  linkWords: folded(language.linkWords),
}));
