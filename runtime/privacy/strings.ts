import { isFields } from "../fields.ts";

/** Visits each string and number in a JSON value, with the nearest key above it. */
export function eachLeaf(value: unknown, visit: (text: string, key: string) => void, key = ""): void {
  if (typeof value === "string" || typeof value === "number") visit(String(value), key);
  else if (Array.isArray(value)) for (const item of value) eachLeaf(item, visit, key);
  else if (isFields(value)) {
    for (const [name, item] of Object.entries(value)) {
      // A table may be keyed by card or by token. A field's name has no digit.
      if (/\d/.test(name)) visit(name, "");
      eachLeaf(item, visit, name);
    }
  }
}

/** A copy with each string, key and number rewritten. */
export function mapLeaves<T>(value: T, rewrite: (text: string) => string): T {
  if (typeof value === "string") return rewrite(value) as T;
  if (typeof value === "number") {
    const text = rewrite(String(value));
    return (String(Number(text)) === text ? Number(text) : text) as T;
  }
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, rewrite)) as T;
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [rewrite(key), mapLeaves(item, rewrite)])) as T;
}
