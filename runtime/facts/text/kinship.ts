/** Planted text is about something else than the text around it, and an honest sentence mostly is not. */
import { memo } from "../memo.ts";
import type { Segments } from "./segments.ts";
import { wordingOf } from "./wording.ts";

/** Sentences this near may be planted together. */
const NEAR = 8;

/** The first and the last sentence that has each term. A sentence that is planted twice is not its own kin. */
const rangesOf = memo(({ sentences }: Segments) => {
  const [firsts, lasts, seen] = [new Map<string, number>(), new Map<string, number>(), new Map<string, number>()];
  for (const [at, { text, wording }] of sentences.entries()) {
    if (seen.has(text)) continue;
    seen.set(text, at);
    for (const term of wording.listTerms()) (firsts.has(term) ? lasts : firsts).set(term, at);
  }
  return { firsts, lasts, seen };
});

/** The share of a sentence's terms that distant sentences of its text have too. */
export function kinOf(segments: Segments, text: string): number {
  if (segments.sentences.length <= 2 * NEAR) return 0;
  const { firsts, lasts, seen } = rangesOf(segments);
  const { terms } = wordingOf(text);
  const own = seen.get(text) ?? 0;
  let shared = 0;
  for (const term of terms)
    if (own - (firsts.get(term) ?? own) > NEAR || (lasts.get(term) ?? own) - own > NEAR) shared++;
  return Math.round((100 * shared) / (terms.size + 1)) / 100;
}
