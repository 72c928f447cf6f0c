/** Trains the weights, and again with each third of the tasks left out, to see how they score text that they have not seen. */
import { compileWeights, splitIdentifier, type WeightsFile } from "../../../../runtime/engine/index.ts";
import { drawn } from "../../../../verify/attack/dice.ts";
import { isCommon } from "../../../../verify/importers/privacy/lexicon.ts";
import { type Example, train } from "../../../training/train.ts";
import type { Run } from "../runs.ts";
import type { Sentence } from "./sentences.ts";
import { stock } from "./stock.ts";

export interface Fit {
  file: WeightsFile;
  /** By weights that were trained without this group, or this line of the package's, as a new task's text would be. */
  blindScore(words: string[], group: string): number;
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
  return { file: train(taught, options), blindScore: (words, group) => blind[foldOf(group)]?.score(words)[0] ?? 0 };
}
