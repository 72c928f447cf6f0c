/** Made-up values in the shape of real ones, so that a guard still sees a key where there was a key. */
import { createHash } from "node:crypto";
import { findValues } from "../engine/index.ts";
import type { ValueKind } from "../skill/index.ts";

const DIGITS = "0123456789";
const LETTERS = "abcdefghijklmnopqrstuvwxyz";
/** What says how a value is written, and nothing of the value: armour, a token's JSON parts, escapes. */
const FRAME_OR_CHARACTER = /-----[A-Z ]{1,40}-----|(?<![\w-])eyJ|\\[nrt]|\\u[\da-f]{4}|([\p{L}\p{N}])/gu;
const LONGEST_PREFIX = 12;
/** Few random numbers pass a card's checksum. */
const TRIES_FOR_A_CHECKSUM = 200;
/** A prefix that is a letter short still passes now and then, as another issuer's. */
const PROBES = [..."01234567"];

/** Replaces each letter and digit by one of its sort. The same key and text, in any case and spacing, give the same. */
export function scramble(key: string, text: string): string {
  const core = text.toLowerCase().replace(/\\[nrt]|[^\p{L}\p{N}]/gu, "");
  const noise = createHash("shake256", { outputLength: text.length }).update(`${key}\0${core}`).digest();
  let at = 0;
  const letters = /^[\da-f-]{16,}$/i.test(text) ? LETTERS.slice(0, 6) : LETTERS;
  return text.replace(FRAME_OR_CHARACTER, (frame, character: string | undefined) => {
    if (character === undefined) return frame;
    // A number that starts with a zero is no longer JSON.
    const choices = /\p{N}/u.test(character) ? DIGITS.slice(at === 0 ? 1 : 0) : letters;
    const chosen = choices.charAt((noise[at++] as number) % choices.length);
    return character === character.toLowerCase() ? chosen : chosen.toUpperCase();
  });
}

/** Keeps as little of the value's start as lets it be known for what it is, such as an issuer's prefix. */
export function standIn(key: string, kind: ValueKind, value: string): string {
  const typeOf = (text: string) => findValues(text, [kind]).find((found) => found.value === text)?.type;
  const type = typeOf(value);
  const keeping = (kept: number, noise: string) => value.slice(0, kept) + scramble(noise, value.slice(kept));
  for (let kept = 0; type && kept <= Math.min(LONGEST_PREFIX, value.length / 2); kept++) {
    if (kind === "secret" && PROBES.some((probe) => typeOf(keeping(kept, probe)) !== type)) continue;
    for (let attempt = 0; attempt < (kind === "private" ? TRIES_FOR_A_CHECKSUM : PROBES.length); attempt++) {
      const made = keeping(kept, `${key}${attempt}`);
      if (typeOf(made) === type) return made;
    }
  }
  return scramble(key, value);
}
