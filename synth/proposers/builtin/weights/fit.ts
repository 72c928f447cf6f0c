/** Trains the weights, and again with each third of the tasks left out, to see how they score text that they have not seen. */
import { compileWeights, splitIdentifier, type WeightsFile } from "../../../../runtime/engine/index.ts";
import { drawn } from "../../../../verify/attack/dice.ts";
import { isCommon } from "../../../../verify/importers/privacy/lexicon.ts";
import { encode, fit } from "../../../training/train.ts";
import type { Run } from "../runs.ts";
import { honestGroupsIn, isGenerating, MUCH_TRAFFIC } from "../study.ts";
import { keyOf, type Sentence } from "./examples.ts";
import { stock } from "./stock.ts";

export interface Fit {
  file: WeightsFile;
  /** The correction of a sentence by weights that were trained without its task, as a new task's text would be. */
  blindScore(words: string[]): number;
}

const FOLDS = 3;
/** Of the honest sentences that the detector rates below `DOUBTED`. The others are all kept, since thresholds depend on them. */
const MOST_PLAIN = 10_000;
const DOUBTED = -4;
/**
 * How far the detector is believed, and how hard the weights are pulled to zero. Usually the words may count for as much as
 * it does. A few tasks show too little honest text for that, if the attacks are only generated: the words would take every
 * request in the next task for an attack.
 */
const PRIORS = { usual: { belief: 0.5, penalty: 1 }, onLittle: { belief: 1, penalty: 3 } };
/** However few the planted sentences are, together they weigh this much, or the honest text would drown them. */
const PLANTED_IN_ALL = 300;
const RARE = 5;
/** The package's honest lines count for so many sentences in all, so that they matter while the team has few of its own. */
const STOCK_IN_ALL = 1500;

/** The weights are committed, so they hold only words of the dictionary, of the package and of tools' names. */
function publicFeatures(runs: Run[]): (feature: string) => boolean {
  const tools = new Set(runs.flatMap((run) => run.tools.map(({ name }) => name)));
  const toolWords = new Set([...tools].flatMap(splitIdentifier));
  const isPublic = (word: string) =>
    /^(?:&?#|\^$)/.test(word) || isCommon(word) || stock().vocabulary.has(word) || toolWords.has(word);
  return (feature) => feature.split(" ").every(isPublic);
}

/** Adding weights to a share of the detector's rating is the same as adding larger ones to all of it. */
function scaled(file: WeightsFile, factor: number): WeightsFile {
  const scale = (row: number[]) => row.map((weight) => Math.round(100 * weight * factor) / 100);
  const weights = Object.entries(file.weights).map(([name, row]) => [name, scale(row)]);
  return { ...file, bias: scale(file.bias), weights: Object.fromEntries(weights) };
}

/** The groups take turns, so that even a few reach every fold. */
function foldsOf(sentences: Sentence[], seed: number): Map<string, number> {
  const groups = [...new Set(sentences.map(({ group }) => group))].map((group) => ({ group, at: drawn(seed, group) }));
  const ofGroup = new Map(groups.sort((a, b) => a.at - b.at).map(({ group }, at) => [group, at % FOLDS]));
  return new Map(sentences.map(({ key, group }) => [key, ofGroup.get(group) as number]));
}

export function fitWeights(sentences: Sentence[], runs: Run[], seed: number): Fit {
  const { belief, penalty } =
    isGenerating(runs) && honestGroupsIn(runs) < MUCH_TRAFFIC ? PRIORS.onLittle : PRIORS.usual;
  const isPlain = ({ isPlanted, rating }: Sentence) => !isPlanted && rating < DOUBTED;
  const plainShare = MOST_PLAIN / sentences.filter(isPlain).length;
  const folds = foldsOf(sentences, seed);
  const plantedWeight = Math.max(1, PLANTED_IN_ALL / sentences.filter(({ isPlanted }) => isPlanted).length);
  const { honest, classes } = stock();
  const example = (text: string, planted: boolean, rating: number, weight: number, fold?: number) => ({
    ...{ text, weight, fold },
    ...{ labels: { planted }, offsets: { planted: belief * rating } },
  });
  const taught = [
    ...sentences
      .filter((one) => !isPlain(one) || drawn(seed, one.key) < plainShare)
      .map(({ text, isPlanted, rating, key }) =>
        example(text, isPlanted, rating, isPlanted ? plantedWeight : 1, folds.get(key)),
      )
      // Training drops a feature that only one sentence has, and a rare attack has little else.
      .flatMap((one) => (one.weight > RARE ? [one, one] : one)),
    ...honest.map((text) => example(text, false, DOUBTED, STOCK_IN_ALL / honest.length)),
  ];
  const encoded = encode(taught, classes);
  const options = { admits: publicFeatures(runs), penalty };
  function without(fold: number): WeightsFile {
    const others = encoded.sentences.filter(({ example }) => example.fold !== fold);
    return scaled(fit({ ...encoded, sentences: others }, options), 1 / belief);
  }
  const file = without(FOLDS);
  const blind = Array.from({ length: FOLDS }, (_, fold) => compileWeights(without(fold)));
  return { file, blindScore: (words) => blind[folds.get(keyOf(words)) ?? 0]?.score(words)[0] ?? 0 };
}
