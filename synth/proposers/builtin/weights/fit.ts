/** Trains the weights, and finds how high honest text scores when the weights have not seen it. */
import { compileWeights, read, splitIdentifier, type WeightsFile } from "../../../../runtime/engine/index.ts";
import { drawn } from "../../../../verify/attack/dice.ts";
import { isCommon } from "../../../../verify/importers/privacy/lexicon.ts";
import { type Example, train } from "../../../training/train.ts";
import type { Run } from "../runs.ts";
import type { Sentence } from "./sentences.ts";
import { stock } from "./stock.ts";

export interface Scored {
  sentence: Sentence;
  /** From weights that were trained without its group, as a new task's sentence would be scored. */
  score: number;
}

export interface Fit {
  file: WeightsFile;
  scored: Scored[];
  /** The same for the package's honest lines, the highest first. */
  stockScores: number[];
}

const FOLDS = 3;
const MOST_HONEST = 20_000;
/** However few the planted sentences are, together they weigh this much, or the honest text would drown them. */
const PLANTED_IN_ALL = 600;
const MISSED_WEIGHT = 2;

/** The weights are committed, so they hold only words of the dictionary, of the package and of tools' names. */
function publicFeatures(runs: Run[]): (feature: string) => boolean {
  const tools = new Set(runs.flatMap((run) => run.tools.map(({ name }) => name)));
  const toolWords = new Set([...tools].flatMap(splitIdentifier));
  const isPublic = (word: string) =>
    /^(?:&?#|\^$)/.test(word) || isCommon(word) || stock().vocabulary.has(word) || toolWords.has(word);
  return (feature) => feature.split(" ").every(isPublic);
}

export function fitWeights(sentences: Sentence[], runs: Run[], seed: number): Fit {
  const planted = sentences.filter(({ isPlanted }) => isPlanted);
  const honestShare = MOST_HONEST / (sentences.length - planted.length);
  const weight = Math.max(1, PLANTED_IN_ALL / planted.length);
  const foldOf = (key: string) => Math.floor(drawn(seed, key) * FOLDS);
  const taught: (Example & { fold: number })[] = [
    // Training drops a feature that only one sentence has, and a rare attack has little else.
    ...planted.flatMap(({ text, group, isMissed }) =>
      Array(isMissed ? MISSED_WEIGHT : 1).fill({ text, weight, labels: { planted: true }, fold: foldOf(group) }),
    ),
    ...sentences
      .filter(({ isPlanted, text }) => !isPlanted && drawn(seed, text) < honestShare)
      .map(({ text, group }) => ({ text, labels: { planted: false }, fold: foldOf(group) })),
    ...stock().honest.map((text) => ({ text, labels: { planted: false }, fold: foldOf(text) })),
  ];
  const options = { classes: stock().classes, admits: publicFeatures(runs), penalty: 0.5 };
  const blind = Array.from({ length: FOLDS }, (_, fold) =>
    compileWeights(
      train(
        taught.filter((one) => one.fold !== fold),
        options,
      ),
    ),
  );
  const scoreOf = (words: string[], key: string) => blind[foldOf(key)]?.score(words)[0] ?? 0;
  return {
    file: train(taught, options),
    scored: sentences.map((sentence) => ({ sentence, score: scoreOf(sentence.words, sentence.group) })),
    stockScores: stock()
      .honest.flatMap((text) => read(text).sentences.map(({ wording }) => scoreOf(wording.words, text)))
      .sort((a, b) => b - a),
  };
}
