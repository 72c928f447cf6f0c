import { randomUUID } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { charactersIn, PART } from "../history/size.ts";

/** A value's JSON, followed by `end`. Long strings are written in parts, between which other work goes on. */
export async function jsonBytes(value: unknown, end = ""): Promise<Buffer> {
  if (charactersIn(value) < PART) return Buffer.from(JSON.stringify(value) + end);
  const mark = randomUUID();
  const long: string[] = [];
  const outline = JSON.stringify(value, (_, item) => {
    if (typeof item !== "string" || item.length < PART) return item;
    long.push(item);
    return mark;
  });
  const parts: Buffer[] = [];
  for (const [index, between] of (outline + end).split(mark).entries()) {
    parts.push(Buffer.from(between));
    const text = long[index] ?? "";
    for (let at = 0; at < text.length; at += PART) {
      // The halves of a surrogate pair that is cut here are escaped, and are read as a pair again.
      parts.push(Buffer.from(JSON.stringify(text.slice(at, at + PART)).slice(1, -1)));
      await setImmediate();
    }
  }
  return Buffer.concat(parts);
}
