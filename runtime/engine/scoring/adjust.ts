/** Weights that were fitted to one deployment correct the detector's ratings, so that the detector can still follow upstream. */
import type { Sentence } from "../segments/sentence.ts";
import type { Ratings } from "./detector.ts";
import type { Weights } from "./weights.ts";

export function adjusted(ratings: Ratings, sentences: Sentence[], weights: Weights): Ratings {
  const head = weights.heads.indexOf("planted");
  if (head < 0) throw new Error('weights that adjust a detector need the head "planted"');
  const correctionAt = (at: number) => weights.scoreIds((sentences[at] as Sentence).wording.ids)[head] as number;
  return { ...ratings, planted: ratings.planted.map((rating, at) => rating + correctionAt(at)) };
}
