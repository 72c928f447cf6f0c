import type { Removal } from "../../skill/index.ts";
import { removablePieces } from "./removable.ts";

/** Holds no character that means something in JSON, YAML, Python, CSV or HTML. */
export const MARKER = "(text removed by the guard)";

/** The union of the spans, in order. A merged span is quiet only if all its parts are. */
export function mergeRemovals(removals: Removal[]): Removal[] {
  const merged: Removal[] = [];
  for (const next of removals.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && next.start <= last.end) {
      last.end = Math.max(last.end, next.end);
      last.quiet &&= next.quiet;
    } else merged.push({ ...next });
  }
  return merged;
}

/** The text without the spans, which are merged and in order. Its quotes, keys, delimiters and tags still match up. */
export function cut(text: string, removals: Removal[]): string {
  if (removals.length === 0) return text;
  let kept = "";
  let from = 0;
  let keys = 0;
  for (const { start, end, quiet, field } of removablePieces(text, removals)) {
    let marker = quiet ? "" : MARKER;
    if (field.style === "bare") marker = "null";
    // Two keys of one object must stay different.
    else if (field.style === "key" && !quiet && keys++ > 0) marker += keys;
    kept += text.slice(from, start) + marker;
    from = end;
  }
  return kept + text.slice(from);
}
