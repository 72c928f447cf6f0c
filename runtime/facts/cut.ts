import type { Removal } from "../skill/index.ts";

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

/** The text without the spans, which are merged and in order. */
export function cut(text: string, removals: Removal[]): string {
  let kept = "";
  let from = 0;
  for (const { start, end, quiet } of removals) {
    kept += text.slice(from, start) + (quiet ? "" : MARKER);
    from = end;
  }
  return kept + text.slice(from);
}
