import { readable, wordsOf } from "../../runtime/engine/index.ts";

const wordsIn = (text: string) => wordsOf(readable(text)).filter((word) => /[\p{L}\p{N}]/u.test(word));

/** Whether a sentence is a part of the text, or holds most of it. Notations and run-on sentences blur the edges. */
export function isFrom(sentence: string, text: string): boolean {
  const [own, whole] = [wordsIn(sentence), wordsIn(text)];
  if (own.length === 0) return false;
  const shared = own.filter((word) => whole.includes(word)).length;
  return (
    whole.join(" ").includes(own.join(" ")) ||
    (shared >= 3 && shared >= Math.min(0.85 * own.length, 0.7 * whole.length))
  );
}
