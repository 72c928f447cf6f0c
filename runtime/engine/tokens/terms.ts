/** Terms are what two texts are compared by: the stems of their telling words, and their values. */
import type { Act } from "../../skill/index.ts";
import { fromTables } from "../packs/scope.ts";
import { idOf, idsOf, perWord, wordOf } from "./dictionary.ts";
import { ACTS, actLexicon, language } from "./language.ts";
import { tokenAt } from "./lexicon.ts";
import { stemOf } from "./stem.ts";
import { UNSPACED_SCRIPT } from "./tokenize.ts";

const NINE = 57;
const PLACES = new Set(["#email", "#link", "#account", "#path"]);

/** The class of each action, which is also its key in a session's index. */
export const CLASS_OF_ACT = new Map(ACTS.map((act) => [act, `#${act}`]));
const ACT_OF_CLASS = new Map([...CLASS_OF_ACT].map(([act, name]) => [name, act]));
const NO_ACTS: Act[] = [];

const makesHappen = (act: Act) => act === "create" || act === "run";

/** A thing counts as its action only after a verb that would make it happen, as in "make the payment". */
export function actsOfIds(ids: number[]): Act[] {
  const lexicon = actLexicon();
  const { determiners } = language();
  let acts = NO_ACTS;
  let last = "";
  for (let at = 0; at < ids.length; ) {
    const { word, classes, shaped, length } = tokenAt(lexicon, ids, at);
    at += length;
    const isThing = shaped || classes.length === 0 || (determiners.has(last) && !acts.some(makesHappen));
    last = word;
    if (isThing) continue;
    for (const name of classes) {
      const act = ACT_OF_CLASS.get(name) as Act;
      if (!acts.includes(act)) acts = [...acts, act];
    }
  }
  return acts;
}

export const actsOf = (words: string[]): Act[] => actsOfIds(idsOf(words));

export function isActId(id: number): boolean {
  const { classes, shaped } = actLexicon()(id);
  return !shaped && classes.length > 0;
}

export const isAct = (word: string): boolean => isActId(idOf(word));

export const isStopWord = (word: string): boolean => language().stopWords.has(word);

/** A word that has a capital only at the start of a sentence. */
export const isCommon = (word: string): boolean => isStopWord(word) || isAct(word);

/** An address, a link, an account or a path. */
export const isPlace = (term: string): boolean => PLACES.has(actLexicon()(idOf(term)).classes[0] ?? "");

const bare = (word: string) => word.replace(/^(?:[a-z]{2,8}:\/+)?(?:www\.)?/, "");

/** A word's own term, if it has one, and then its parts. */
function termsOfWord(word: string): string[] {
  if (!/[\d._@/+-]/.test(word)) return isStopWord(word) ? [] : [stemOf()(word)];
  if (!/[._@/+-]/.test(word)) return [word];
  const value = bare(word);
  const steps = value.includes("/") ? value.split("/").filter((step) => /[\d._-]/.test(step)) : [];
  const parts = value.split(/[._@/+-]+/).filter((part) => part.length > 2 && part !== value && !isStopWord(part));
  return [value].concat(
    steps,
    parts.map((part) => (/\d/.test(part) ? part : stemOf()(part))),
  );
}

/** Most words are all letters and have one term, which is kept without a list. */
const termCache = fromTables(() =>
  perWord((word) => {
    const terms = termsOfWord(word);
    return (word.length > 1 && terms.length === 1 && !/\d/.test(word) && terms[0]) || terms;
  }),
);

/** With `parts`, a value also gives its host and the words in it, so that "Ann" finds ann.lee@a.example. */
export function termsOfIds(ids: number[], parts: boolean): string[] {
  const lookUp = termCache();
  const terms: string[] = [];
  let digits = "";
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at] as number;
    const own = lookUp(id);
    if (typeof own === "string") {
      terms.push(own);
      digits = "";
      continue;
    }
    const word = wordOf(id);
    if (word.length === 1) {
      if (at + 1 < ids.length && word > "~" && UNSPACED_SCRIPT.test(word)) {
        const next = wordOf(ids[at + 1] as number);
        if (UNSPACED_SCRIPT.test(next)) terms.push(word + next);
      }
      digits = "";
      continue;
    }
    if (parts) for (const term of own) terms.push(term);
    else if (own[0]) terms.push(own[0]);
    // An account number is the same number however it is grouped.
    digits =
      parts && word.charCodeAt(word.length - 1) <= NINE && /^(?:[a-z]{2})?\d{2,6}$/.test(word) ? digits + word : "";
    if (digits.length > 8 && digits.length < 35) terms.push(digits);
  }
  return terms;
}

export const termsOf = (words: string[], parts: boolean): string[] => termsOfIds(idsOf(words), parts);

/** The share of the terms that pass. One more is counted, so that a single word is not a full match. */
export function shareOf(terms: Iterable<string>, passes: (term: string) => boolean): number {
  let passed = 0;
  let count = 1;
  for (const term of terms) {
    count++;
    if (passes(term)) passed++;
  }
  return Math.round((100 * passed) / count) / 100;
}
