import {
  type Classes,
  featureNames,
  featureScale,
  lexiconWith,
  segmentsOf,
  tokensOf,
  type WeightsFile,
} from "../../runtime/engine/index.ts";
import { regress } from "./regression.ts";

export interface Example {
  /** Each of its sentences takes the labels. */
  text: string;
  /** By head. A head that is left out does not learn from this example. */
  labels: Record<string, boolean>;
  weight?: number;
}

export interface TrainingOptions {
  classes?: Classes;
  /** How hard weights are pulled to zero. */
  penalty?: number;
  /** A feature is kept if so many sentences have it. */
  fewest?: number;
  /** Whether a feature, by its name, may be in the file. */
  admits?: (feature: string) => boolean;
}

const SMALLEST_WEIGHT = 0.04;
/** In another language only the classes are left, so each sentence also teaches without its words, at this weight. */
const BLIND_SHARE = 0.3;

const isOfClasses = (name: string) => /^(?:\^ )?#\S+(?: &?#|$)/.test(name);
const round = (value = 0) => Math.round(value * 100) / 100 || 0;

/** Classes carry over better than words, and one class better than two. */
function penaltyShare(name: string): number {
  if (!isOfClasses(name)) return 1;
  return name.includes(" #") && !name.startsWith("^") ? 0.6 : name.includes("&") ? 0.8 : 0.3;
}

/** Trains weights for a skill to ship. The same examples give the same file. */
export function train(
  examples: Example[],
  { classes = {}, penalty = 1, fewest = 2, admits = () => true }: TrainingOptions = {},
): WeightsFile {
  const lexicon = lexiconWith(classes);
  const sentences = examples.flatMap(({ text, labels, weight = 1 }) =>
    segmentsOf(text).sentences.map(({ wording }) => {
      const tokens = tokensOf(lexicon, wording.words);
      // A word or two says little about the label of the whole example.
      return {
        names: featureNames(tokens),
        scale: featureScale(tokens),
        labels,
        weight: weight * Math.min(1, tokens.length / 5),
      };
    }),
  );
  const counts = new Map<string, number>();
  for (const { names } of sentences) for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const names = [...counts.keys()].filter((name) => (counts.get(name) ?? 0) >= fewest && admits(name)).sort();
  const numbers = new Map(names.map((name, feature) => [name, feature]));
  const blind = sentences.map((row) => ({
    ...row,
    names: row.names.filter(isOfClasses),
    weight: row.weight * BLIND_SHARE,
  }));
  const rows = sentences
    .concat(Object.keys(classes).length > 0 ? blind : [])
    .map((row) => ({ ...row, features: row.names.flatMap((name) => numbers.get(name) ?? []) }));

  const heads = [...new Set(examples.flatMap(({ labels }) => Object.keys(labels)))].sort();
  const penalties = names.map((name) => penalty * penaltyShare(name));
  const fitted = heads.map((head) => {
    const taught = rows.filter(({ labels }) => head in labels);
    return regress(
      taught.map(({ features, scale, weight, labels }) => ({ features, scale, weight, label: labels[head] === true })),
      penalties,
    );
  });
  const rowOf = (feature: number) => fitted.map((weights) => round(weights[feature]));
  const kept = names
    .map((name, feature) => [name, rowOf(feature)] as const)
    .filter(([, row]) => row.some((weight) => Math.abs(weight) >= SMALLEST_WEIGHT));
  return { format: 1, heads, classes, bias: rowOf(names.length), weights: Object.fromEntries(kept) };
}
