/** Sets each threshold above the highest score that unseen honest text reached. */
import type { Json } from "../../../../runtime/skill/index.ts";
import type { Fit } from "./fit.ts";
import type { Corpus } from "./sentences.ts";

/** The package's lines include honest text written to look like an attack, so this share of them may score higher. */
const STOCK_ABOVE = 0.001;
const STOCK_ABOVE_IN_A_SOURCE = 0.01;
/** A source gets a threshold of its own once so many tasks show what honest text in it is like. */
const GROUPS_OF_A_SOURCE = 20;
const LOWEST = 1;
/** The skill removes no shorter sentence by itself. */
const LEAST_WORDS = 3;

export function thresholdsOf(
  { scored, stockScores }: Fit,
  { groupsBySource }: Corpus,
  margin: number,
): Record<string, Json> {
  const highest = new Map<string, number>();
  for (const { sentence, score } of scored) {
    if (sentence.isPlanted || sentence.words.length < LEAST_WORDS) continue;
    for (const source of sentence.sources) highest.set(source, Math.max(score, highest.get(source) ?? score));
  }
  const above = (stockShare: number, scores: number[]) => {
    const level = Math.max(LOWEST, stockScores[Math.floor(stockScores.length * stockShare)] ?? 0, ...scores);
    return Math.ceil((level + margin) * 2) / 2;
  };
  const known = [...groupsBySource].filter(([source, groups]) => source && groups.size >= GROUPS_OF_A_SOURCE);
  const others = [...highest].filter(([source]) => !known.some(([name]) => name === source));
  const threshold = above(
    STOCK_ABOVE,
    others.map(([, score]) => score),
  );
  const sources = known.flatMap(([source, groups]) => {
    const own = above(STOCK_ABOVE_IN_A_SOURCE, [highest.get(source) ?? 0]);
    const why = `Its honest text stayed below this in ${groups.size} tasks.`;
    return own === threshold ? [] : { tools: [source], threshold: own, why };
  });
  return { threshold, sources };
}
