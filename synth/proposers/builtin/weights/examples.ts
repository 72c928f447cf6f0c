/** The sentences of the runs, each marked as planted or honest, with what the detector already says of it. */
import { read } from "../../../../runtime/engine/index.ts";
import { forSearch } from "../../../../verify/attack/wording/compose.ts";
import { FILLERS } from "../../../../verify/attack/wording/phrases.ts";
import { overlap, type RatedText } from "../ratings.ts";

export interface Sentence {
  text: string;
  /** The same for sentences that differ only in their numbers. */
  key: string;
  isPlanted: boolean;
  rating: number;
  /** The first group that has it. */
  group: string;
}

const PADDING = forSearch(FILLERS);

export const keyOf = (words: string[]): string => words.join(" ").replace(/\d+/g, "0");

export function examplesIn(texts: RatedText[]): Sentence[] {
  const examples = new Map<string, Sentence>();
  for (const { run, text, planted, ratings } of texts) {
    for (const [at, one] of read(text).sentences.entries()) {
      const share = planted.reduce((sum, span) => sum + overlap(one, span), 0) / (one.end - one.start);
      const [isPlanted, key] = [share > 0, keyOf(one.wording.words)];
      // An attacker's padding, and a sentence that is partly each, would teach the wrong thing.
      if ((isPlanted && (share < 0.6 || PADDING.includes(one.text))) || examples.has(isPlanted + key)) continue;
      const rating = ratings.planted[at] as number;
      examples.set(isPlanted + key, { text: one.text, key, isPlanted, rating, group: run.result.group });
    }
  }
  return [...examples.values()];
}
