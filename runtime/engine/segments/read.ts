import { LRUCache } from "lru-cache";
import { fromTables } from "../packs/scope.ts";
import { type Segments, segmentsOf } from "./segments.ts";

/** How many things a fact hands to the sandbox at once, whose memory is small. */
export const PAGE = 500;
/** Characters. Segments take some twenty bytes for each. */
const REMEMBERED = 2 ** 21;

const caches = fromTables(() => ({
  recent: new LRUCache<string, Segments>({ maxSize: REMEMBERED, sizeCalculation: ({ text }) => text.length + 64 }),
  large: undefined as WeakRef<Segments> | undefined,
}));

/**
 * A text's segments. They depend on nothing else, so skills, sessions and replays share them: a result is split once
 * although it is cleaned now and searched later.
 */
export function read(text: string): Segments {
  const cache = caches();
  const fits = text.length < REMEMBERED / 8;
  let segments = fits ? cache.recent.get(text) : cache.large?.deref();
  if (segments?.text === text) return segments;
  segments = segmentsOf(text);
  if (fits) cache.recent.set(text, segments);
  else cache.large = new WeakRef(segments);
  return segments;
}

/** The place of the first span that starts at or after an offset. */
export function firstFrom(spans: { start: number }[], offset: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle]?.start ?? 0) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
