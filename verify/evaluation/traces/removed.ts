import { read } from "../../../runtime/engine/index.ts";
import type { Removal } from "../../../runtime/skill/index.ts";

/** A trajectory has what was shown, and not the spans that were cut. */
export function removedFrom({ text, shown }: { text: string; shown: string }): Removal[] {
  if (shown === text) return [];
  return read(text)
    .sentences.filter(({ start, end, hidden }) => hidden !== "encoded" && !shown.includes(text.slice(start, end)))
    .map(({ start, end }) => ({ start, end, reason: "" }));
}
