import type { History } from "../../history/history.ts";
import type { Risk } from "../../skill/index.ts";
import { fromTables } from "../packs/scope.ts";
import { compileLexicon, tokensOf } from "../tokens/lexicon.ts";
import { termsOf } from "../tokens/terms.ts";
import { requestIndex } from "./request.ts";

const riskLexicon = fromTables(({ language }) =>
  compileLexicon(Object.fromEntries(Object.entries(language.risks).map(([risk, words]) => [risk, words.join(",")]))),
);

/** The classes of risk among some words, also inside paths and names. What the user spoke of is no surprise. */
export function risksIn(history: History, words: string[]): Risk[] {
  const { terms } = requestIndex(history);
  // An address says nothing of what is sent to it.
  const pieces = words.flatMap((word) => (/@|:\/\//.test(word) ? [] : word.split(/[._/-]+/)));
  const risks = new Set<Risk>();
  for (const { word, classes, shaped } of tokensOf(riskLexicon(), pieces)) {
    if (shaped || classes.length === 0) continue;
    const own = termsOf(word.split("_"), false);
    if (own.length > 0 && own.every((term) => terms.has(term))) continue;
    for (const name of classes) risks.add(name.slice(1) as Risk);
  }
  return [...risks];
}
