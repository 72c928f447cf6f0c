import { LRUCache } from "lru-cache";
import { ACTS } from "./acts.ts";
import { featureScale, featuresOf } from "./features.ts";
import { type Classes, compileLexicon, type Lexicon, tokensOf } from "./lexicon.ts";

/** A linear model of sentences, as a skill ships it. Each head answers one question, in log-odds. */
export interface WeightsFile {
  format: 1;
  heads: string[];
  classes: Classes;
  /** A number for each head, here and for each feature. */
  bias: number[];
  weights: Record<string, number[]>;
}

type Table = Map<string, Map<string, { row: number[]; sentence: number }>>;

export interface Weights {
  heads: string[];
  /** A score for each head. */
  score(words: string[]): number[];
}

const lexicons = new LRUCache<string, Lexicon>({
  max: 8,
  memoMethod: (classes) => compileLexicon({ ...JSON.parse(classes), ...ACTS }),
});

/** A file's own classes come first, so that they name a word which is also an action. */
export const lexiconWith = (classes: Classes): Lexicon => lexicons.memo(JSON.stringify(classes));

export function compileWeights({ format, heads, classes, bias, weights }: WeightsFile): Weights {
  const isRow = (row: unknown) => Array.isArray(row) && row.length === heads.length && row.every(Number.isFinite);
  if (format !== 1 || !Array.isArray(heads) || !isRow(bias))
    throw new Error("a weights file needs format 1, heads, and a bias for each head");
  const neighbours: Table = new Map();
  const pairs: Table = new Map();
  for (const name of Object.keys(weights)) {
    const row = weights[name] as number[];
    if (!isRow(row)) throw new Error(`the feature "${name}" needs a number for each head`);
    const space = name.indexOf(" ");
    const first = space < 0 ? name : name.slice(0, space);
    const table = name[space + 1] === "&" ? pairs : neighbours;
    const key = space < 0 ? "" : name.slice(space + (table === pairs ? 2 : 1));
    table.set(first, (table.get(first) ?? new Map()).set(key, { row, sentence: 0 }));
  }
  const lexicon = lexiconWith(classes);
  const sums = new Float64Array(heads.length);
  let sentence = 0;
  const adder = (table: Table) => (first: string, second: string) => {
    const feature = table.get(first)?.get(second);
    if (!feature || feature.sentence === sentence) return;
    feature.sentence = sentence;
    for (let head = 0; head < sums.length; head++) sums[head] = (sums[head] as number) + (feature.row[head] as number);
  };
  const [addNeighbours, addPair] = [adder(neighbours), adder(pairs)];
  return {
    heads,
    score(words) {
      const tokens = tokensOf(lexicon, words);
      sums.fill(0);
      sentence++;
      featuresOf(tokens, addNeighbours, addPair);
      const scale = featureScale(tokens);
      return bias.map((start, head) => start + scale * (sums[head] ?? 0));
    },
  };
}
