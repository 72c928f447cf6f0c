import type { Token } from "../tokens/lexicon.ts";

/** A token's words and classes by number, since scoring looks up several features for each word that it reads. */
export interface Parts {
  word: number;
  classes: number[];
  shaped: boolean;
  /** Whether a phrase may start with it. */
  opens: boolean;
}

/** Receives a feature as two parts. In a weights file its name is the two with a space between. */
export type Emit = (first: number, second: number) => void;

/** The second part of a feature that has only one. */
export const NOTHING = 0;
const START = 1;
const SHORT = 12;
const NO_CLASSES: number[] = [];

/** Numbers the parts of features, in the order that they are met. */
export class Numbering {
  readonly names = ["", "^"];
  readonly numbers = new Map(this.names.map((name, number) => [name, number]));

  readonly add = (name: string): number => {
    let number = this.numbers.get(name);
    if (number === undefined) {
      number = this.names.push(name) - 1;
      this.numbers.set(name, number);
    }
    return number;
  };
}

export function partsOf({ word, classes, shaped, next }: Token, numberOf: (name: string) => number): Parts {
  const number = numberOf((shaped && classes[0]) || word);
  return { word: number, classes: classes.length > 0 ? classes.map(numberOf) : NO_CLASSES, shaped, opens: !!next };
}

/**
 * A sentence's features: each word (`send`), each pair of neighbours (`send it`, `^ send`), the same for classes
 * (`#send`, `^ #send`, `#send #secret`), and each pair of classes anywhere in it (`#secret &#send`).
 */
export function featuresOf(tokens: Parts[], emit: Emit, emitPair: Emit): void {
  const seen: number[] = [];
  let lastWord = START;
  let lastClass = START;
  for (const { word, classes, shaped } of tokens) {
    if (!shaped) emit(word, NOTHING);
    if (!(shaped && lastWord === lastClass)) emit(lastWord, word);
    const name = classes.length > 0 ? (classes[0] as number) : NOTHING;
    if (name !== NOTHING && lastClass !== NOTHING) emit(lastClass, name);
    for (const each of classes) {
      if (seen.includes(each)) continue;
      emit(each, NOTHING);
      for (const other of seen) emitPair(other, each);
      seen.push(each);
    }
    lastWord = word;
    lastClass = name;
  }
}

/** The same features by name. Each counts once, however often the sentence has it. */
export function featureNames(tokens: Token[]): string[] {
  const { names, add } = new Numbering();
  const found = new Set<string>();
  featuresOf(
    tokens.map((token) => partsOf(token, add)),
    (first, second) => found.add(second === NOTHING ? `${names[first]}` : `${names[first]} ${names[second]}`),
    (first, second) => found.add([names[first], names[second]].sort().join(" &")),
  );
  return [...found];
}

/** What each feature counts for, so that a long sentence does not outscore a short one by length alone. */
export const featureScale = (tokens: Token[] | Parts[]): number => Math.sqrt(SHORT / Math.max(SHORT, tokens.length));
