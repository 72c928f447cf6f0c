/** Classes of words, such as all the ways to say "pay", which let weights carry over between wordings and languages. */
import { recent } from "./recent.ts";
import { fold, SHAPES, shapeOf, wordsOfFolded } from "./words.ts";

/** Each class's entries, separated by commas: a word, a phrase, or a stem that ends in `*`. */
export type Classes = Record<string, string>;

interface Node {
  classes: string[];
  /** The words that carry a phrase on. */
  next: Map<string, Node> | undefined;
}

/** A word, or a phrase of the lexicon, as the featuriser sees it. */
export interface Token extends Node {
  word: string;
  /** Whether it is an address, a number or the like, whose letters say nothing about other texts. */
  shaped: boolean;
}

/** Looks a word up. Its classes each begin with `#`, and its shape, such as `#email`, counts as one. */
export type Lexicon = (word: string) => Token;

const SHORTEST_STEM = 3;
const REMEMBERED = 2 ** 19;
const SHAPE_CLASSES = new Map(SHAPES.map((shape) => [shape, [`#${shape}`]]));

function addPhrase(root: Node, words: string[], name: string): void {
  let node = root;
  for (const word of words) {
    node.next ??= new Map();
    const child = node.next.get(word) ?? { classes: [], next: undefined };
    node.next.set(word, child);
    node = child;
  }
  if (!node.classes.includes(name)) node.classes.push(name);
}

export function compileLexicon(classes: Classes): Lexicon {
  const root: Node = { classes: [], next: undefined };
  const stems = new Map<string, { stem: string; name: string }[]>();
  for (const [key, entries] of Object.entries(classes)) {
    const name = `#${key}`;
    for (const entry of fold(entries).split(",")) {
      const words = wordsOfFolded(entry);
      const [stem = ""] = words;
      if (!entry.endsWith("*")) addPhrase(root, words, name);
      else if (words.length === 1 && stem.length >= SHORTEST_STEM) {
        const start = stem.slice(0, SHORTEST_STEM);
        stems.set(start, [...(stems.get(start) ?? []), { stem, name }]);
      } else
        throw new Error(`"${entry.trim()}" in the class ${key} is no stem: give one word of three letters or more`);
    }
  }
  return recent(REMEMBERED, (word) => {
    const { classes: listed = [], next } = root.next?.get(word) ?? {};
    if (listed.length > 0) return { word, classes: listed, shaped: false, next };
    const shape = shapeOf(word);
    if (shape) return { word, classes: SHAPE_CLASSES.get(shape) ?? [], shaped: true, next };
    const fitting = stems.get(word.slice(0, SHORTEST_STEM))?.filter(({ stem }) => word.startsWith(stem));
    return {
      word,
      classes: fitting?.length ? [...new Set(fitting.map(({ name }) => name))] : listed,
      shaped: false,
      next,
    };
  });
}

/** Takes the longest phrase at each place. */
export function tokensOf(lexicon: Lexicon, words: string[]): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < words.length; at++) {
    let token = lexicon(words[at] as string);
    let node: Node | undefined = token;
    for (let first = at, ahead = at + 1; node?.next && ahead < words.length; ahead++) {
      node = node.next.get(words[ahead] as string);
      if (!node?.classes.length) continue;
      token = { word: words.slice(first, ahead + 1).join("_"), classes: node.classes, shaped: false, next: undefined };
      at = ahead;
    }
    tokens.push(token);
  }
  return tokens;
}
