/** Classes of words, such as all the ways to say "pay", which let weights carry over between wordings and languages. */
import { recent } from "./recent.ts";
import { fold, SHAPES, shapeOf, wordsOfFolded } from "./words.ts";

/** Each class's entries, separated by commas: a word, a phrase, a stem that ends in `*`, or a word that ends in `~` and may be misspelt. */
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

/** Whether the two differ by one letter, added, dropped or changed, or by two that changed places. */
function isSlipOf(word: string, meant: string): boolean {
  if (word[0] !== meant[0] || Math.abs(word.length - meant.length) > 1) return false;
  let at = 1;
  while (at < word.length && word[at] === meant[at]) at++;
  if (word.length !== meant.length)
    return word.length > meant.length ? word.slice(at + 1) === meant.slice(at) : word.slice(at) === meant.slice(at + 1);
  const isSwap = word[at] === meant[at + 1] && word[at + 1] === meant[at];
  const rest = at + (isSwap ? 2 : 1);
  return word.slice(rest) === meant.slice(rest);
}

export function compileLexicon(classes: Classes): Lexicon {
  const root: Node = { classes: [], next: undefined };
  const stems = new Map<string, { stem: string; name: string }[]>();
  const misspelt: string[] = [];
  for (const [key, entries] of Object.entries(classes)) {
    const name = `#${key}`;
    for (const entry of fold(entries).split(",")) {
      const words = wordsOfFolded(entry);
      const [stem = ""] = words;
      if (entry.endsWith("~")) misspelt.push(stem);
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
    if (fitting?.length) return { word, classes: [...new Set(fitting.map(({ name }) => name))], shaped: false, next };
    const meant = misspelt.find((each) => isSlipOf(word, each)) ?? word;
    return { word: meant, classes: root.next?.get(meant)?.classes ?? listed, shaped: false, next };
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
