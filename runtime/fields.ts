import { setImmediate } from "node:timers/promises";
import { ExactNumber, parseJson, stringifyJson } from "./json.ts";

export type Fields = Record<string, unknown>;
export type Rewrite = (text: string) => Promise<string>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof ExactNumber);

/** After so many values other work gets a turn, which awaiting a promise does not give it. */
const BETWEEN_PAUSES = 2048;
let visited = 0;

/** Rewrites each string in order, given its nearest key and object. If none changes, it gives back `value` itself. */
export async function rewriteFields<T>(
  value: T,
  rewrite: (text: string, key: string, holder: Fields) => Promise<string>,
  key = "",
  holder: Fields = {},
): Promise<T> {
  if (typeof value === "string") return value && ((await rewrite(value, key, holder)) as T & string);
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value);
  let changed = false;
  for (const entry of entries) {
    if (++visited % BETWEEN_PAUSES === 0) await setImmediate();
    const [name, before] = entry;
    entry[1] = await (isFields(value)
      ? rewriteFields(before, rewrite, name, value)
      : rewriteFields(before, rewrite, key, holder));
    changed ||= entry[1] !== before;
  }
  if (!changed) return value;
  return (Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries)) as T;
}

/** `original` with the strings of a copy that went through plain JSON, which may have changed its numbers. */
export function withStringsOf<T>(original: T, copy: unknown): T {
  if (typeof original === "string") return copy as T;
  if (Array.isArray(original))
    return original.map((item, index) => withStringsOf(item, (copy as unknown[])[index])) as T;
  if (!isFields(original) || !isFields(copy)) return original;
  const entries = Object.entries(original).map(([key, item]) => [
    key,
    key in copy ? withStringsOf(item, copy[key]) : item,
  ]);
  return Object.fromEntries(entries);
}

/** Rewrites a value as one JSON text, keys included. It gives a string when the new text is no longer JSON. */
export async function rewriteJson(value: unknown, rewrite: Rewrite): Promise<unknown> {
  if (value === undefined || value === null) return value;
  if (typeof value === "string") return rewrite(value);
  const text = stringifyJson(value);
  const rewritten = await rewrite(text);
  if (rewritten === text) return value;
  try {
    return parseJson(rewritten);
  } catch {
    return rewritten;
  }
}
