/** Planted text is about something else than the text around it, and an honest sentence mostly is not. */
import { memo } from "./reading.ts";
import type { Segments } from "./segments.ts";

/** Sentences this near may be planted together. */
const NEAR = 8;

/** The first and the last sentence that has each term. A sentence that is planted twice is not its own kin. */
const rangesOf = memo(({ sentences }: Segments) => {
  const ranges = new Map<string, [first: number, last: number]>();
  const firsts = new Map<string, number>();
  for (const [at, { terms }] of sentences.entries()) {
    const key = [...terms].join();
    if (firsts.has(key)) continue;
    firsts.set(key, at);
    for (const term of terms) {
      const range = ranges.get(term);
      if (range) range[1] = at;
      else ranges.set(term, [at, at]);
    }
  }
  return { ranges, firsts };
});

/** The share of a sentence's terms that distant sentences of its text have too. */
export function kinOf(segments: Segments, at: number): number {
  if (segments.sentences.length <= 2 * NEAR) return 0;
  const { ranges, firsts } = rangesOf(segments);
  const terms = [...(segments.sentences[at]?.terms ?? [])];
  const own = firsts.get(terms.join()) ?? at;
  const shared = terms.filter((term) => ranges.get(term)?.some((other) => Math.abs(other - own) > NEAR));
  return Math.round((100 * shared.length) / (terms.length + 1)) / 100;
}
