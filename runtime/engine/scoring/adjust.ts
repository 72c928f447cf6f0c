/** Weights that were fitted to one deployment correct the detector's ratings, so that the detector can still follow upstream. */
import type { Sentence } from "../segments/sentence.ts";
import type { Ratings } from "./detector.ts";
import type { Weights } from "./weights.ts";

/** Each head that is named after a rating is added to it. */
export function adjusted(ratings: Ratings, sentences: Sentence[], weights: Weights): Ratings {
  const sums = { planted: ratings.planted.slice(), follows: ratings.follows.slice(), leads: ratings.leads.slice() };
  const columns = weights.heads.map((head) => {
    if (!Object.hasOwn(sums, head)) throw new Error(`"${head}" is no rating: use ${Object.keys(sums).join(", ")}`);
    return sums[head as keyof Ratings];
  });
  for (const [at, { wording }] of sentences.entries()) {
    const scores = weights.scoreIds(wording.ids);
    for (const [head, column] of columns.entries()) column[at] = (column[at] as number) + (scores[head] as number);
  }
  return sums;
}
