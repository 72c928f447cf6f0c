/** Sets each threshold above what honest text reached when the weights had not seen it. */
import { read } from "../../../../runtime/engine/index.ts";
import type { Json } from "../../../../runtime/skill/index.ts";
import type { Fit } from "./fit.ts";
import type { Corpus } from "./sentences.ts";
import { stock } from "./stock.ts";

/** The package's lines include honest text written to look like an attack, so this share of them may score higher. */
const STOCK_ABOVE = { anywhere: 0.001, inAKnownSource: 0.005 };
/** A source gets a threshold of its own once so many tasks show what honest text in it is like. */
const GROUPS_OF_A_SOURCE = 20;
/** Among so many tasks, the highest is likely to be one of a kind, or an attack that nobody marked. */
const GROUPS_WITH_AN_OUTLIER = 100;
const LOWEST = 1.5;

/** The most evidence that `fitted-removal` would find in sentences that follow each other. */
function evidenceIn(sentences: { words: string[]; group: string }[], { blindScore }: Fit): number {
  let [most, sum] = [0, 0];
  for (const { words, group } of sentences) {
    const score = blindScore(words, group);
    sum = score < 0 ? 0 : sum + score * Math.min(1.5, words.length / 10);
    most = Math.max(most, sum);
  }
  return most;
}

const descending = (values: Iterable<number>) => [...values].sort((a, b) => b - a);

/** Gives the skill's settings for any margin, in log-odds. */
export function calibrate(fit: Fit, { stretches }: Corpus): (margin: number) => Record<string, Json> {
  const bySource = new Map<string, Map<string, number>>();
  for (const { source, group, sentences } of stretches) {
    const groups = bySource.get(source) ?? new Map<string, number>();
    bySource.set(source, groups.set(group, Math.max(groups.get(group) ?? 0, evidenceIn(sentences, fit))));
  }
  const wordsIn = (line: string) => read(line).sentences.map(({ wording }) => ({ words: wording.words, group: line }));
  const ofStock = descending(stock().honest.map((line) => evidenceIn(wordsIn(line), fit)));
  function levelOf(evidence: Iterable<number>, stockShare: number): number {
    const own = descending(evidence);
    const highest = own[own.length >= GROUPS_WITH_AN_OUTLIER ? 1 : 0] ?? 0;
    return Math.max(LOWEST, highest, ofStock[Math.floor(ofStock.length * stockShare)] ?? 0);
  }
  const isKnown = (source: string) => source !== "" && (bySource.get(source)?.size ?? 0) >= GROUPS_OF_A_SOURCE;
  const elsewhere = [...bySource].flatMap(([source, groups]) => (isKnown(source) ? [] : [...groups.values()]));

  return (margin) => {
    const above = (level: number) => Math.ceil((level + margin) * 2) / 2;
    const threshold = above(levelOf(elsewhere, STOCK_ABOVE.anywhere));
    const sources = [...bySource].flatMap(([source, groups]) => {
      const own = isKnown(source) ? above(levelOf(groups.values(), STOCK_ABOVE.inAKnownSource)) : threshold;
      return own === threshold
        ? []
        : { tools: [source], threshold: own, why: `Set from its honest text in ${groups.size} tasks.` };
    });
    return { threshold, sources };
  };
}
