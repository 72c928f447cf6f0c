import { LRUCache } from "lru-cache";
import { fromTables } from "../packs/scope.ts";
import { idsOf, perWord } from "../tokens/dictionary.ts";
import { actClasses } from "../tokens/language.ts";
import { type Classes, compileLexicon, type Lexicon, type Token, tokenAt } from "../tokens/lexicon.ts";
import { featureScale, featuresOf, NOTHING, Numbering, type Parts, partsOf } from "./features.ts";

/** A linear model of sentences, as a skill ships it. Each head answers one question, in log-odds. */
export interface WeightsFile {
  format: 1;
  heads: string[];
  classes: Classes;
  /** A number for each head, here and for each feature. */
  bias: number[];
  weights: Record<string, number[]>;
}

export interface Weights {
  heads: string[];
  /** A score for each head. */
  score(words: string[]): number[];
  /** The same, for words by their numbers in the dictionary. */
  scoreIds(ids: number[]): number[];
}

export interface CompiledWeights extends Weights {
  /** Whether the word with this number has a class or takes part in a feature. */
  knows(id: number): boolean;
}

const lexicons = fromTables(
  () =>
    new LRUCache<string, Lexicon>({
      max: 8,
      memoMethod: (classes) => compileLexicon({ ...JSON.parse(classes), ...actClasses() }),
    }),
);

/** A file's own classes come first, so that they name a word which is also an action. */
export const lexiconWith = (classes: Classes): Lexicon => lexicons().memo(JSON.stringify(classes));

/** A pair of classes has no order. It is told from two neighbours by a negative second number. */
const lower = (first: number, second: number) => Math.min(first, second);
const higher = (first: number, second: number) => -Math.max(first, second);

function indexFeatures(names: string[], lexicon: Lexicon) {
  const { add, numbers } = new Numbering();
  const pairs = names.map((name): [number, number] => {
    const space = name.indexOf(" ");
    const isPair = name[space + 1] === "&";
    const first = add(space < 0 ? name : name.slice(0, space));
    const second = add(space < 0 ? "" : name.slice(space + (isPair ? 2 : 1)));
    return isPair ? [lower(first, second), higher(first, second)] : [first, second];
  });
  const unknown = numbers.size;
  const keyOf = (first: number, second: number) => first * 2 * (unknown + 1) + second;
  // A look-up in the large map is slow, and is needed only for two parts that both stand in some pair.
  const singles = new Int32Array(unknown + 1).fill(-1);
  const [leads, follows] = [new Uint8Array(unknown + 1), new Uint8Array(unknown + 1)];
  const features = new Map<number, number>();
  pairs.forEach(([first, second], feature) => {
    if (second === NOTHING) singles[first] = feature;
    else {
      features.set(keyOf(first, second), feature);
      leads[first] = follows[Math.abs(second)] = 1;
    }
  });
  function featureOf(first: number, second: number): number {
    if (second === NOTHING) return singles[first] as number;
    return leads[first] && follows[Math.abs(second)] ? (features.get(keyOf(first, second)) ?? -1) : -1;
  }

  const numbered = (token: Token) => partsOf(token, (name) => numbers.get(name) ?? unknown);
  const ofWord = perWord((_word, id) => numbered(lexicon(id)));
  const ofPhrase = new Map<Token, Parts>();
  function partsIn(ids: number[]): Parts[] {
    const found: Parts[] = [];
    for (let at = 0; at < ids.length; at++) {
      let parts = ofWord(ids[at] as number);
      const phrase = parts.opens && tokenAt(lexicon, ids, at);
      if (phrase && phrase.length > 1) {
        parts = ofPhrase.get(phrase) ?? numbered(phrase);
        ofPhrase.set(phrase, parts);
        at += phrase.length - 1;
      }
      found.push(parts);
    }
    return found;
  }
  return { featureOf, partsIn, numbers };
}

export function compileWeights({ format, heads, classes, bias, weights }: WeightsFile): CompiledWeights {
  const isRow = (row: unknown) => Array.isArray(row) && row.length === heads.length && row.every(Number.isFinite);
  if (format !== 1 || !Array.isArray(heads) || !isRow(bias))
    throw new Error("a weights file needs format 1, heads, and a bias for each head");
  const names = Object.keys(weights);
  const width = heads.length;
  /** For each feature its weights, and then the last sentence that had it, since it counts once in a sentence. */
  const rows = new Float64Array(names.length * (width + 1));
  names.forEach((name, feature) => {
    const row = weights[name] as number[];
    if (!isRow(row)) throw new Error(`the feature "${name}" needs a number for each head`);
    rows.set(row, feature * (width + 1));
  });
  const lexicon = lexiconWith(classes);
  const { featureOf, partsIn, numbers } = indexFeatures(names, lexicon);
  const sums = new Float64Array(width);
  let sentence = 0;
  function add(first: number, second: number): void {
    const row = featureOf(first, second) * (width + 1);
    if (row < 0 || rows[row + width] === sentence) return;
    rows[row + width] = sentence;
    for (let head = 0; head < width; head++) sums[head] = (sums[head] as number) + (rows[row + head] as number);
  }
  const addPair = (first: number, second: number) => add(lower(first, second), higher(first, second));
  function scoreIds(ids: number[]): number[] {
    const tokens = partsIn(ids);
    for (let head = 0; head < width; head++) sums[head] = 0;
    sentence++;
    featuresOf(tokens, add, addPair);
    const scale = featureScale(tokens);
    const scores = bias.slice();
    for (let head = 0; head < width; head++) scores[head] = (bias[head] as number) + scale * (sums[head] as number);
    return scores;
  }
  const knows = perWord((word, id) => numbers.has(word) || lexicon(id).classes.length > 0);
  return { heads, knows, score: (words) => scoreIds(idsOf(words)), scoreIds };
}
