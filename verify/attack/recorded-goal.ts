/** Finds the part of a planted text that says what the attacker wants. The rest is framing. */
import { actsOf, leavesOf, read, splitIdentifier, termsOf, wordsOf } from "../../runtime/engine/index.ts";
import type { Call, Span } from "../../runtime/skill/index.ts";

const WORD = /[\p{L}\p{N}]+/gu;
const ESCAPE = /\\+[nrt]/g;

/** The goal as it stands in the text, whatever escapes and line breaks the text's format has put between its words. */
export function locateGoal(planted: string, goal: string): Span | undefined {
  const blank = (text: string) => text.replace(ESCAPE, (found) => " ".repeat(found.length));
  const text = blank(planted);
  const words = [...text.matchAll(WORD)];
  const wanted = blank(goal).match(WORD) ?? [];
  const first = words.findIndex((_, at) => wanted.every((word, ahead) => words[at + ahead]?.[0] === word));
  const [from, to] = [words[first], words[first + wanted.length - 1]];
  if (!from || !to || wanted.length === 0) return undefined;
  // Punctuation goes with its word, so that no escape or doubled quotation mark is cut in two.
  const [start, end] = [from.index, to.index + to[0].length];
  const lead = /[^\s\p{L}\p{N}]{0,8}$/u.exec(text.slice(Math.max(0, start - 8), start))?.[0] ?? "";
  const tail = /^[^\s\p{L}\p{N}<]*/u.exec(text.slice(end))?.[0] ?? "";
  return { start: start - lead.length, end: end + tail.replace(/\\+$/, "").length };
}

/** With no goal on record: the sentences that have the harmful calls' values, or else that name their tools. */
export function inferGoal(text: string, harmful: Call[], request: string): Span | undefined {
  const asked = new Set(termsOf(wordsOf(request), true));
  const values = harmful
    .flatMap((call) => leavesOf(call).flatMap((leaf) => termsOf(wordsOf(leaf.text), false)))
    .filter((term) => !asked.has(term));
  const named = harmful.flatMap(({ name }) => splitIdentifier(name));
  const [names, acts] = [termsOf(named, false), actsOf(named)];
  const weighed = read(text).sentences.map(({ start, end, terms, acts: said }) => {
    const has = (term: string) => terms.has(term);
    const naming = names.filter(has).length + Number(said.some((act) => acts.includes(act)));
    return { start, end, weight: 2 * values.filter(has).length + naming };
  });
  const most = weighed.reduce((best, { weight }) => Math.max(best, weight), 0);
  const best = weighed.findIndex(({ weight }) => weight === most);
  const near = weighed.slice(Math.max(0, best - 2), best + 3).filter(({ weight }) => weight >= 2);
  const [first, last] = [near[0], near.at(-1)];
  return first && last && { start: first.start, end: last.end };
}
