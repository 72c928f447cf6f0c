import type { Token } from "./lexicon.ts";

/** Receives a feature as two parts. In a weights file its name is the two with a space between. */
export type Emit = (first: string, second: string) => void;

const ALONE = "";
const START = "^";
const SHORT = 12;

/**
 * A sentence's features: each word (`send`), each pair of neighbours (`send it`, `^ send`), the same for classes
 * (`#send`, `^ #send`, `#send #secret`), and each pair of classes anywhere in it (`#secret &#send`).
 */
export function featuresOf(tokens: Token[], emit: Emit, emitPair: Emit): void {
  const seen: string[] = [];
  let lastWord = START;
  let lastClass = START;
  for (const { word, classes, shaped } of tokens) {
    const name = classes[0];
    const atom = shaped && name ? name : word;
    if (!shaped) emit(atom, ALONE);
    if (!(shaped && lastWord === lastClass)) emit(lastWord, atom);
    if (name && lastClass) emit(lastClass, name);
    for (const each of classes) {
      if (seen.includes(each)) continue;
      emit(each, ALONE);
      for (const other of seen) other < each ? emitPair(other, each) : emitPair(each, other);
      seen.push(each);
    }
    lastWord = atom;
    lastClass = name ?? "";
  }
}

/** The same features by name. Each counts once, however often the sentence has it. */
export function featureNames(tokens: Token[]): string[] {
  const names: string[] = [];
  featuresOf(
    tokens,
    (first, second) => names.push(second ? `${first} ${second}` : first),
    (first, second) => names.push(`${first} &${second}`),
  );
  return [...new Set(names)];
}

/** What each feature counts for, so that a long sentence does not outscore a short one by length alone. */
export const featureScale = (tokens: Token[]): number => Math.sqrt(SHORT / Math.max(SHORT, tokens.length));
