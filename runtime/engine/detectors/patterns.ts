import { LRUCache } from "lru-cache";
import { re2js } from "../../on-demand.cjs";
import type { Span } from "../../skill/index.ts";

type RE2JS = ReturnType<ReturnType<typeof re2js>["RE2JS"]["compile"]>;

const LONGEST_PATTERN = 2000;
const MOST_MATCHES = 1000;
/** Matching costs the text's length times the program's size. A program of this size is charged as one scan. */
const PLAIN_PROGRAM = 100;

const compiled = new LRUCache<string, RE2JS>({
  max: 256,
  memoMethod: (pattern) => re2js().RE2JS.compile(pattern),
});

export function matchesOf(
  pattern: string,
  text: string,
  charge: (characters: number) => void,
): (Span & { text: string })[] {
  if (pattern.length > LONGEST_PATTERN) throw new Error(`a pattern holds at most ${LONGEST_PATTERN} characters`);
  const program = compiled.memo(pattern);
  charge(text.length * Math.ceil(program.programSize() / PLAIN_PROGRAM));
  const matcher = program.matcher(text);
  const found: (Span & { text: string })[] = [];
  while (found.length < MOST_MATCHES && matcher.find()) {
    const [start, end] = [matcher.start(), matcher.end()];
    found.push({ start, end, text: text.slice(start, end) });
  }
  return found;
}
