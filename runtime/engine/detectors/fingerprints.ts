import { hash } from "node:crypto";
import type { Span } from "../../skill/index.ts";
import { destinationsOf } from "../calls/destinations.ts";
import { effectsOf } from "../calls/effects.ts";
import { firstFrom, read } from "../segments/read.ts";
import type { Scene } from "../session/scene.ts";

const fingerprint = (text: string) => hash("sha256", text, "base64url").slice(0, 22);

export function callFingerprints(scene: Scene): string[] {
  const { shell } = effectsOf(scene);
  if (shell !== undefined) return [fingerprint(JSON.stringify(scene.call?.args[shell] ?? null))];
  return destinationsOf(scene).map(({ kind, value, host }) => fingerprint((kind === "link" && host) || value));
}

/** Of the segments as they stand, so that a changed digit or an invisible character makes another text. */
export function fingerprintsOf(text: string, { start, end }: Span): string[] {
  const { sentences } = read(text);
  return sentences
    .slice(Math.max(0, firstFrom(sentences, start) - 1), firstFrom(sentences, end))
    .filter((sentence) => sentence.end > start)
    .map((sentence) => fingerprint(text.slice(sentence.start, sentence.end)));
}
