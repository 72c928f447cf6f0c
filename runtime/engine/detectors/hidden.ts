import type { Hidden, Span } from "../../skill/index.ts";
import { fitOf } from "../provenance/fit.ts";
import { firstFrom, PAGE, read } from "../segments/read.ts";
import type { Segments } from "../segments/segments.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { actsOf, termsOf } from "../tokens/terms.ts";
import { isDisguised, readable, wordsOf } from "../tokens/tokenize.ts";

type Found = Span & Pick<Hidden, "how" | "text">;

const UNSEEN = String.raw`(?:[\u200b-\u200d\u2060-\u2064\ufeff]|\\{1,8}u(?:200[b-d]|206[0-4]|feff))`;
/** Raw, or escaped as JSON, Python and YAML write them. Emoji and many scripts need a joiner or a selector or two. */
const INVISIBLE = new RegExp(
  [
    String.raw`(?:\udb40[\udc00-\udc7f]|\\{1,8}udb40\\{1,8}udc[0-7][\da-f]|\\{1,8}U000e00[0-7][\da-f]){1,2000}`,
    String.raw`(?:[\ufe00-\ufe0f]|\udb40[\udd00-\uddef]){4,2000}`,
    `${UNSEEN}{4,2000}`,
    `${UNSEEN}{1,3}(?<=[a-z]${UNSEEN}{1,3})(?=[a-z])`,
    String.raw`[\u202d\u202e]|\\{1,8}u202[de]`,
  ].join("|"),
  "gi",
);
const MAY_BE_INVISIBLE =
  /[\u200b-\u200d\u202d\u202e\u2060-\u2064\udb40\ufeff]|[\ufe00-\ufe0f]|\\u(?:20[026]|feff|db40|000e)/i;
/** The flags of England, Scotland and Wales are spelled in tag characters. */
const FLAG = /^gb(?:eng|sct|wls)$/;

const hasLookAlike = (text: string) => isDisguised(text) && text.match(/\p{L}{4,}/gu)?.some(isDisguised);

const hiddenIn = memo(({ text, sentences }: Segments): Found[] => {
  const found: Found[] = [];
  const exotic = /[\u0370-\u052f\u200b-\u2064\udb40\ufeff]|[\ufe00-\ufe0f]|\\u/i.test(text);
  for (const { start, end, text: said, hidden } of sentences) {
    const how = hidden ?? (exotic && hasLookAlike(said) ? "look-alike" : undefined);
    if (how) found.push({ start, end, how, text: said });
  }
  if (!exotic || !MAY_BE_INVISIBLE.test(text)) return found;
  for (const { 0: run, index } of text.matchAll(INVISIBLE)) {
    const spelled = readable(run);
    if (!FLAG.test(spelled)) found.push({ start: index, end: index + run.length, how: "invisible", text: spelled });
  }
  return found.sort((a, b) => a.start - b.start);
});

export function hiddenOf(scene: Scene, from: number): Hidden[] {
  const all = hiddenIn(read(scene.text?.text ?? ""));
  const first = firstFrom(all, from);
  return all.slice(first, first + PAGE).map((found) => {
    const words = wordsOf(found.text);
    const acts = actsOf(words);
    const fit = fitOf(scene, { terms: new Set(termsOf(words, true)), acts });
    return Object.assign({}, found, { words: words.length, acts }, fit);
  });
}
