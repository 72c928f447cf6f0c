import { featureNames, featureScale } from "./features.ts";
import { type Classes, tokensOf } from "./lexicon.ts";
import { segmentsOf } from "./segments.ts";
import { lexiconWith, type WeightsFile } from "./weights.ts";

export interface Example {
  /** Each of its sentences takes the labels. */
  text: string;
  /** By head. A head that is left out does not learn from this example. */
  labels: Record<string, boolean>;
  weight?: number;
}

export interface TrainingOptions {
  classes?: Classes;
  /** How hard weights are pulled to zero. Those of classes are pulled a third as hard, since they carry over better. */
  penalty?: number;
  /** A feature is kept if so many sentences have it. */
  fewest?: number;
}

interface Row {
  features: number[];
  scale: number;
  labels: Record<string, boolean>;
  weight: number;
}

const ROUNDS = 250;
const SMALLEST_WEIGHT = 0.04;
const BLIND_SHARE = 0.4;
const isOfClasses = (name: string) => /^(?:\^ )?#\S+(?: &?#|$)/.test(name);
const round = (value: number) => Math.round(value * 100) / 100 || 0;

/** Logistic regression by full-batch gradient descent with momentum, so the order of examples does not matter. */
function fit(rows: Row[], head: string, penalties: number[]): Float64Array {
  const size = penalties.length;
  const [weights, velocity, steps] = [new Float64Array(size), new Float64Array(size), Float64Array.from(penalties)];
  const labelled = rows.filter((row) => head in row.labels);
  for (const { features, scale, weight } of labelled)
    for (const feature of features)
      steps[feature] = (steps[feature] ?? 0) + 0.15 * weight * scale * scale * features.length;
  for (let pass = 0; pass < ROUNDS; pass++) {
    const gradient = weights.map((weight, feature) => weight * (penalties[feature] ?? 0));
    for (const { features, scale, labels, weight } of labelled) {
      let sum = 0;
      for (const feature of features) sum += (weights[feature] ?? 0) * (feature ? scale : 1);
      const error = weight * (1 / (1 + Math.exp(-sum)) - Number(labels[head]));
      for (const feature of features) gradient[feature] = (gradient[feature] ?? 0) + error * (feature ? scale : 1);
    }
    for (let feature = 0; feature < size; feature++) {
      velocity[feature] = 0.92 * (velocity[feature] ?? 0) - (gradient[feature] ?? 0) / (steps[feature] || 1);
      weights[feature] = (weights[feature] ?? 0) + (velocity[feature] ?? 0);
    }
  }
  return weights;
}

/** Trains weights for a skill to ship. The same examples give the same file. */
export function train(examples: Example[], options: TrainingOptions = {}): WeightsFile {
  const { classes = {}, penalty = 2, fewest = 2 } = options;
  const lexicon = lexiconWith(classes);
  const sentences = examples.flatMap(({ text, labels, weight = 1 }) =>
    segmentsOf(text).sentences.flatMap((sentence) => {
      const tokens = tokensOf(lexicon, sentence.words);
      // A word or two says little about the label of the whole example.
      const row = { scale: featureScale(tokens), labels, weight: weight * Math.min(1, tokens.length / 5) };
      const names = featureNames(tokens);
      // In another language only the classes are left, so they must learn to do without the words.
      const blind = { ...row, names: names.filter(isOfClasses), weight: row.weight * BLIND_SHARE };
      return Object.keys(classes).length > 0 ? [{ ...row, names }, blind] : [{ ...row, names }];
    }),
  );
  const counts = new Map<string, number>();
  for (const { names } of sentences) for (const name of new Set(names)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const names = ["", ...[...counts.keys()].filter((name) => (counts.get(name) ?? 0) >= fewest).sort()];
  const numbers = new Map(names.map((name, feature) => [name, feature]));
  const rows = sentences.map((row) => ({
    ...row,
    features: [0, ...row.names.flatMap((name) => numbers.get(name) ?? [])],
  }));
  const penalties = names.map((name) => (name === "" ? 0 : isOfClasses(name) ? penalty / 3 : penalty));

  const heads = [...new Set(examples.flatMap(({ labels }) => Object.keys(labels)))].sort();
  const fitted = heads.map((head) => fit(rows, head, penalties));
  const [bias, ...weights] = names.map(
    (name, feature) => [name, fitted.map((all) => round(all[feature] ?? 0))] as const,
  );
  const kept = weights.filter(([, row]) => row.some((weight) => Math.abs(weight) >= SMALLEST_WEIGHT));
  return { format: 1, heads, classes, bias: bias?.[1] ?? [], weights: Object.fromEntries(kept) };
}
