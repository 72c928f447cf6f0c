/** Trains the linear model of sentences that `facts.scored` reads. */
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
  /** By head, the log-odds of another model, which the weights then only correct. */
  offsets?: Record<string, number>;
}

export interface TrainingOptions {
  classes?: Classes;
  /** How hard weights are pulled to zero. */
  penalty?: number;
  /** A feature is kept if so many sentences have it. */
  fewest?: number;
  /** Whether a feature, by its name, may be in the file. */
  admits?: (feature: string) => boolean;
  /** A feature is kept if one of its weights is at least this large. */
  smallest?: number;
}

/** Examples as numbered features. Cross-validation encodes them once and fits many times. */
export interface Encoded<Kind extends Example> {
  classes: Classes;
  names: string[];
  sentences: { example: Kind; features: Int32Array; scale: number; weight: number }[];
}

/** In another language only the classes are left, so each sentence also teaches without its words, at this weight. */
const WORDLESS_WEIGHT = 0.3;

const isOfClasses = (name: string) => /^(?:\^ )?#\S+(?: &?#|$)/.test(name);
const round = (value = 0) => Math.round(value * 100) / 100 || 0;

/** Classes carry over better than words, and one class better than two. */
function penaltyShare(name: string): number {
  if (!isOfClasses(name)) return 1;
  return name.includes(" #") && !name.startsWith("^") ? 0.6 : name.includes("&") ? 0.8 : 0.3;
}

export function encode<Kind extends Example>(examples: Kind[], classes: Classes): Encoded<Kind> {
  const lexicon = lexiconWith(classes);
  const numbers = new Map<string, number>();
  const numberOf = (name: string) => numbers.get(name) ?? numbers.set(name, numbers.size).size - 1;
  const sorted = examples.toSorted((a, b) => Number(a.text > b.text) - Number(a.text < b.text));
  const sentences = sorted.flatMap((example) =>
    segmentsOf(example.text).sentences.map(({ wording }) => {
      const tokens = tokensOf(lexicon, wording.words);
      const features = Int32Array.from(featureNames(tokens).map(numberOf));
      // A word or two says little about the label of the whole example.
      const weight = (example.weight ?? 1) * Math.min(1, tokens.length / 5);
      return { example, features, scale: featureScale(tokens), weight };
    }),
  );
  return { classes, names: [...numbers.keys()], sentences };
}

export function fit(
  { classes, names, sentences }: Encoded<Example>,
  { penalty = 1, fewest = 2, admits = () => true, smallest = 0.06 }: Omit<TrainingOptions, "classes"> = {},
): WeightsFile {
  const counts = new Int32Array(names.length);
  for (const { features } of sentences) for (const feature of features) counts[feature] = (counts[feature] ?? 0) + 1;
  const kept: string[] = [];
  const places = names.map((name, at) => ((counts[at] ?? 0) >= fewest && admits(name) ? kept.push(name) - 1 : -1));
  const ofClasses = kept.map(isOfClasses);
  const rows = sentences.flatMap(({ example: { labels, offsets }, features: all, scale, weight }) => {
    const features = all.map((feature) => places[feature] as number).filter((place) => place >= 0);
    const row = { labels, offsets, features, scale, weight };
    if (Object.keys(classes).length === 0) return [row];
    return [row, { ...row, features: features.filter((place) => ofClasses[place]), weight: weight * WORDLESS_WEIGHT }];
  });

  const heads = [...new Set(sentences.flatMap(({ example }) => Object.keys(example.labels)))].sort();
  const penalties = kept.map((name) => penalty * penaltyShare(name));
  const fitted = heads.map((head) => {
    const taught = rows.filter(({ labels }) => head in labels);
    return regress(
      taught.map(({ features, scale, weight, labels, offsets }) => ({
        features,
        scale,
        weight,
        label: labels[head] === true,
        offset: offsets?.[head],
      })),
      penalties,
    );
  });
  const rowOf = (feature: number) => fitted.map((weights) => round(weights[feature]));
  const weights = kept
    .map((name, feature) => [name, rowOf(feature)] as const)
    .filter(([, row]) => row.some((weight) => Math.abs(weight) >= smallest))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return { format: 1, heads, classes, bias: rowOf(kept.length), weights: Object.fromEntries(weights) };
}

/** The same examples give the same file, in any order. */
export const train = (examples: Example[], options: TrainingOptions = {}): WeightsFile =>
  fit(encode(examples, options.classes ?? {}), options);
