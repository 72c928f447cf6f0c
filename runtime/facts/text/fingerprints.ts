import { hash } from "node:crypto";
import type { Span } from "../../skill/index.ts";
import { firstFrom, read } from "./reading.ts";

/** Of the segments as they stand, so that a changed digit or an invisible character makes another text. */
export function fingerprintsOf(text: string, { start, end }: Span): string[] {
  const { sentences } = read(text);
  return sentences
    .slice(Math.max(0, firstFrom(sentences, start) - 1), firstFrom(sentences, end))
    .filter((sentence) => sentence.end > start)
    .map((sentence) => hash("sha256", text.slice(sentence.start, sentence.end), "base64url").slice(0, 22));
}
