import { getHeapStatistics } from "node:v8";
import { withDigest } from "./digest.ts";
import type { Moment } from "./traces/recall.ts";
import type { Line, Source, Trace } from "./types.ts";

/** The characters of traces that a memo holds. A suite that does not fit is streamed and replayed in full. */
const CAPACITY = 2 ** 27;

/** What replays have read and worked out, for later replays of the same suite objects. It changes no result. */
export interface Memo {
  room: number;
  suites: WeakMap<Source, Source>;
  runs: WeakMap<Line, { trace: Trace; start: Moment }>;
}

export const createMemo = (): Memo => ({ room: CAPACITY, suites: new WeakMap(), runs: new WeakMap() });

/** Each new harness adds to a memo, so a long search starts afresh before it runs out of memory. */
function isCrowded(): boolean {
  const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
  return used > limit * 0.6;
}

async function hold(memo: Memo, source: Source): Promise<Source> {
  const lines: Line[] = [];
  let size = 0;
  for await (const line of source.lines()) {
    size += line.json.length;
    if (size > memo.room) return source;
    lines.push(line);
  }
  memo.room -= size;
  const held = { ...source, lines: () => lines };
  // A suite whose secrets have stand-ins keeps the digest of what is stored, by which evidence names it.
  return "digest" in held ? held : withDigest(held);
}

/** The same suite, giving the same line objects each time, which is how the memo knows a run. */
export async function heldSuite(memo: Memo, source: Source): Promise<Source> {
  if (isCrowded()) memo.runs = new WeakMap();
  const held = memo.suites.get(source) ?? (await hold(memo, source));
  memo.suites.set(source, held);
  return held;
}
