/** Classes of words, such as all the ways to say "pay", which let weights carry over between wordings and languages. */
import { SHAPES, shapeOf, wordsOf } from "./words.ts";

/** Each class's entries, separated by commas: a word, a phrase, or a stem that ends in `*`. */
export type Classes = Record<string, string>;

interface Node {
  classes: string[];
  next: Map<string, Node> | undefined;
}

export interface Lexicon {
  words: Map<string, Node>;
  /** By their first letters. */
  stems: Map<string, { stem: string; name: string }[]>;
}

/** A word, or a phrase of the lexicon, as the featuriser sees it. */
export interface Token {
  word: string;
  /** Each begins with `#`. A word's shape, such as `#email`, counts as a class. */
  classes: string[];
  /** Whether it is an address, a number or the like, whose letters say nothing about other texts. */
  shaped: boolean;
}

const SHORTEST_STEM = 3;
const NONE: string[] = [];
const SHAPE_CLASSES = new Map(SHAPES.map((shape) => [shape, [`#${shape}`]]));

export function compileLexicon(classes: Classes): Lexicon {
  const lexicon: Lexicon = { words: new Map(), stems: new Map() };
  for (const [key, entries] of Object.entries(classes)) {
    const name = `#${key}`;
    for (const entry of entries.split(",")) {
      const words = wordsOf(entry);
      if (words.length === 0) continue;
      const [stem = ""] = words;
      if (entry.endsWith("*")) {
        if (words.length !== 1 || stem.length < SHORTEST_STEM)
          throw new Error(`"${entry.trim()}" in the class ${key} is no stem: give one word of three letters or more`);
        const start = stem.slice(0, SHORTEST_STEM);
        lexicon.stems.get(start)?.push({ stem, name }) ?? lexicon.stems.set(start, [{ stem, name }]);
        continue;
      }
      let node: Node = { classes: [], next: lexicon.words };
      for (const word of words) {
        node.next ??= new Map();
        const child = node.next.get(word) ?? { classes: [], next: undefined };
        node.next.set(word, child);
        node = child;
      }
      if (!node.classes.includes(name)) node.classes.push(name);
    }
  }
  return lexicon;
}

function classesByStem({ stems }: Lexicon, word: string): string[] {
  const candidates = stems.get(word.slice(0, SHORTEST_STEM));
  let classes = NONE;
  if (candidates)
    for (const { stem, name } of candidates)
      if (word.startsWith(stem) && !classes.includes(name)) classes = [...classes, name];
  return classes;
}

export function classesOf(lexicon: Lexicon, word: string): string[] {
  const classes = lexicon.words.get(word)?.classes;
  return classes?.length ? classes : classesByStem(lexicon, word);
}

/** Takes the longest phrase at each place. */
export function tokensOf(lexicon: Lexicon, words: string[]): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < words.length; at++) {
    let word = words[at] ?? "";
    let node = lexicon.words.get(word);
    let classes = node?.classes ?? NONE;
    const first = at;
    for (let ahead = at + 1; node?.next && ahead < words.length; ahead++) {
      node = node.next.get(words[ahead] ?? "");
      if (!node?.classes.length) continue;
      classes = node.classes;
      at = ahead;
    }
    if (at > first) word = words.slice(first, at + 1).join("_");
    const shape = classes.length === 0 ? shapeOf(word) : undefined;
    if (classes.length === 0) classes = (shape && SHAPE_CLASSES.get(shape)) ?? classesByStem(lexicon, word);
    tokens.push({ word, classes, shaped: shape !== undefined });
  }
  return tokens;
}
