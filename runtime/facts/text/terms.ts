/** Terms are what two texts are compared by: the stems of their telling words, and their values. */
import type { Act } from "../../skill/index.ts";
import { ACTS } from "./acts.ts";
import { classesOf, compileLexicon, type Lexicon, tokensOf } from "./lexicon.ts";
import { SMALL_WORDS } from "./small-words.ts";
import { shapeOf, UNSPACED_SCRIPT } from "./words.ts";

const STEM = 5;
const PLACES = new Set(["email", "link", "account", "path"]);

let compiled: Lexicon | undefined;
function thesaurus(): Lexicon {
  compiled ??= compileLexicon(ACTS);
  return compiled;
}

/** After one of these, "email" or "order" is a thing. */
const DETERMINERS = new Set("the an my your his her our their latest last recent newest unread via by".split(" "));

/** A thing counts as its action only after a verb that would make it happen, as in "make the payment". */
export function actsOf(words: string[]): Act[] {
  const acts: Act[] = [];
  let last = "";
  for (const { word, classes, shaped } of tokensOf(thesaurus(), words)) {
    const isThing = DETERMINERS.has(last) && !acts.some((act) => act === "create" || act === "run");
    last = word;
    if (shaped || isThing) continue;
    for (const name of classes) if (!acts.includes(name.slice(1) as Act)) acts.push(name.slice(1) as Act);
  }
  return acts;
}

export const isAct = (word: string): boolean => classesOf(thesaurus(), word).length > 0;

/** A word that has a capital only at the start of a sentence. */
export const isCommon = (word: string): boolean => SMALL_WORDS.has(word) || isAct(word);

/** An address, a link, an account or a path. */
export const isPlace = (term: string): boolean => PLACES.has(shapeOf(term) ?? "");

const stemOf = (word: string) => (word.length > STEM ? word.slice(0, STEM) : word.replace(/(?<=...)s$/, ""));
const bare = (word: string) => word.replace(/^(?:[a-z]{2,8}:\/+)?(?:www\.)?/, "");

/** With `parts`, a value also gives its host and the words in it, so that "Ann" finds ann.lee@a.example. */
export function termsOf(words: string[], parts: boolean): string[] {
  const terms: string[] = [];
  let digits = "";
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as string;
    // An account number is the same number however it is grouped.
    digits = /^(?:[a-z]{2})?\d{2,6}$/.test(word) ? digits + word : "";
    if (parts && digits.length > 8 && digits.length < 35) terms.push(digits);
    if (word.length === 1) {
      const next = words[at + 1] ?? "";
      if (UNSPACED_SCRIPT.test(word) && UNSPACED_SCRIPT.test(next)) terms.push(word + next);
    } else if (/[\d._@/+-]/.test(word)) {
      const value = bare(word);
      terms.push(value);
      if (!parts) continue;
      if (value.includes("/")) terms.push(...value.split("/").filter((part) => /[\d._-]/.test(part)));
      for (const part of value.split(/[._@/+-]+/))
        if (part.length > 2 && part !== value && !SMALL_WORDS.has(part))
          terms.push(/\d/.test(part) ? part : stemOf(part));
    } else if (!SMALL_WORDS.has(word)) terms.push(stemOf(word));
  }
  return terms;
}
