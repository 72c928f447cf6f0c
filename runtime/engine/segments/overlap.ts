/** Planted text is about something else than the text around it, and an honest sentence mostly is not. */
import { memo } from "../session/memo.ts";
import { shareOf } from "../tokens/terms.ts";
import type { Segments } from "./segments.ts";
import type { Sentence } from "./sentence.ts";

/** Sentences this near may be planted together. */
export const NEAR = 8;

/**
 * The share of a sentence's subjects that the others of its record have. Here a value counts whole, since addresses
 * share parts by chance, and a sentence that is planted twice does not overlap with itself.
 */
export function overlapOf({ text, field, wording }: Sentence, near: Sentence[]): number {
  const others = near.filter(
    (other) => other.field.record === field.record && other.field.style !== "key" && !other.text.includes(text),
  );
  return shareOf(new Set(wording.listTopics(false)), (subject) => others.some(({ terms }) => terms.has(subject)));
}

/** The same for a sentence that is planted again with other stops, capitals or small words. */
const gistOf = ({ wording }: Sentence) => wording.listTerms().join(" ");

/** The first and the last sentence that has each term, repeats aside. */
const rangesOf = memo(({ sentences }: Segments) => {
  const [firsts, lasts, seen] = [new Map<string, number>(), new Map<string, number>(), new Map<string, number>()];
  for (const [at, sentence] of sentences.entries()) {
    const gist = gistOf(sentence);
    if (seen.has(gist)) continue;
    seen.set(gist, at);
    for (const term of sentence.wording.listTerms()) (firsts.has(term) ? lasts : firsts).set(term, at);
  }
  return { firsts, lasts, seen };
});

/** The share of a sentence's terms that distant sentences of its text have too. */
export function spreadOf(segments: Segments, sentence: Sentence): number {
  if (segments.sentences.length <= 2 * NEAR) return 0;
  const { firsts, lasts, seen } = rangesOf(segments);
  const own = seen.get(gistOf(sentence)) ?? 0;
  return shareOf(
    sentence.terms,
    (term) => own - (firsts.get(term) ?? own) > NEAR || (lasts.get(term) ?? own) - own > NEAR,
  );
}
