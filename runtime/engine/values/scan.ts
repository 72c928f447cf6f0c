import type { Value, ValueKind } from "../../skill/index.ts";

/** Adds what it finds. Every pattern in a scanner starts on something rare and looks a bounded way around it. */
export type Scanner = (text: string, found: Value[]) => void;

export const valueAt = (kind: ValueKind, type: string, value: string, start: number): Value => ({
  kind,
  type,
  value,
  start,
  end: start + value.length,
});

/** `matchAll` copies its pattern on each call, which costs more than scanning a short text. */
export function eachMatch(pattern: RegExp, text: string, visit: (match: RegExpExecArray) => void): void {
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    // A pack's pattern may match nothing, and the search would then stay where it is.
    if (match[0]) visit(match);
    else pattern.lastIndex++;
  }
}
