/** Classes of words, such as all the ways to say "pay", which let weights carry over between wordings and languages. */

import { SHAPES, shapeOf } from "../values/shape.ts";
import { idsOf, perWord, wordOf } from "./dictionary.ts";
import { fold, wordsOfFolded } from "./tokenize.ts";

/** Each class's entries, separated by commas: a word, a phrase, a stem that ends in `*`, or a word that ends in `~` and may be misspelt. */
export type Classes = Record<string, string>;

/** A word, or a phrase of the lexicon, as the featuriser sees it. */
export interface Token {
  word: string;
  classes: string[];
  /** Whether it is an address, a number or the like, whose letters say nothing about other texts. */
  shaped: boolean;
  /** How many words it takes up. */
  length: number;
  /** The words that carry a phrase on. */
  next: Map<string, Token> | undefined;
}

/** Looks a word up by its number. Its classes each begin with `#`, and its shape, such as `#email`, counts as one. */
export type Lexicon = (id: number) => Token;

const SHORTEST_STEM = 3;
const NO_CLASSES: string[] = [];
const SHAPE_CLASSES = new Map(SHAPES.map((shape) => [shape, [`#${shape}`]]));

function tokenOf(word: string, classes: string[], next?: Token["next"], shaped = false): Token {
  return { word, classes, shaped, length: 1, next };
}

function addPhrase(root: Token, words: string[], name: string): void {
  let token = root;
  for (const [at, word] of words.entries()) {
    token.next ??= new Map();
    const child = token.next.get(word) ?? tokenOf(token === root ? word : `${token.word}_${word}`, []);
    child.length = at + 1;
    token.next.set(word, child);
    token = child;
  }
  if (!token.classes.includes(name)) token.classes.push(name);
}

/** Whether the two differ by one letter, added, dropped or changed, or by two that changed places. */
export function isSlipOf(word: string, meant: string): boolean {
  if (word[0] !== meant[0] || Math.abs(word.length - meant.length) > 1) return false;
  let at = 1;
  while (at < word.length && word[at] === meant[at]) at++;
  if (word.length !== meant.length)
    return word.length > meant.length ? word.slice(at + 1) === meant.slice(at) : word.slice(at) === meant.slice(at + 1);
  const isSwap = word[at] === meant[at + 1] && word[at + 1] === meant[at];
  const rest = at + (isSwap ? 2 : 1);
  return word.slice(rest) === meant.slice(rest);
}

const startOf = (word: string) => word.slice(0, SHORTEST_STEM);

/** The letter that a digit stands for in a word such as `1gn0re`. */
const asLetter = (digit: string) => "oi_eas_t".charAt(Number(digit));

export function compileLexicon(classes: Classes): Lexicon {
  const root = tokenOf("", []);
  const stems = new Map<string, { stem: string; name: string }[]>();
  /** By their first letter. */
  const misspelt = new Map<string, string[]>();
  for (const [key, entries] of Object.entries(classes)) {
    const name = `#${key}`;
    for (const entry of fold(entries).split(",")) {
      const words = wordsOfFolded(entry);
      const [stem = ""] = words;
      if (entry.endsWith("~")) misspelt.set(stem.charAt(0), [...(misspelt.get(stem.charAt(0)) ?? []), stem]);
      if (!entry.endsWith("*")) addPhrase(root, words, name);
      else if (words.length === 1 && stem.length >= SHORTEST_STEM) {
        const start = startOf(stem);
        stems.set(start, [...(stems.get(start) ?? []), { stem, name }]);
      } else
        throw new Error(`"${entry.trim()}" in the class ${key} is no stem: give one word of three letters or more`);
    }
  }
  return perWord((word) => {
    const listed = root.next?.get(word);
    if (listed?.classes.length) return listed;
    const next = listed?.next;
    const respelt = word.length > 4 && /[a-z][013457]+[a-z]/.test(word) ? word.replace(/[013457]/g, asLetter) : word;
    if (respelt !== word && root.next?.get(respelt)?.classes.length) return root.next.get(respelt) as Token;
    const shape = shapeOf(word);
    if (shape) return tokenOf(word, SHAPE_CLASSES.get(shape) ?? NO_CLASSES, next, true);
    const fitting = stems.get(startOf(word))?.filter(({ stem }) => word.startsWith(stem));
    if (fitting?.length) return tokenOf(word, [...new Set(fitting.map(({ name }) => name))], next);
    const meant = misspelt.get(word.charAt(0))?.find((each) => isSlipOf(word, each));
    return tokenOf(meant ?? word, (meant && root.next?.get(meant)?.classes) || NO_CLASSES, next);
  });
}

/** The longest phrase that starts at a word, or else that word. */
export function tokenAt(lexicon: Lexicon, ids: number[], at: number): Token {
  let token = lexicon(ids[at] as number);
  let phrase: Token | undefined = token;
  for (let ahead = at + 1; phrase?.next && ahead < ids.length; ahead++) {
    phrase = phrase.next.get(wordOf(ids[ahead] as number));
    if (phrase?.classes.length) token = phrase;
  }
  return token;
}

export function tokensOf(lexicon: Lexicon, words: string[]): Token[] {
  const ids = idsOf(words);
  const tokens: Token[] = [];
  for (let at = 0; at < ids.length; at += (tokens.at(-1) as Token).length) tokens.push(tokenAt(lexicon, ids, at));
  return tokens;
}
