import { hash } from "node:crypto";
import { BARE, STYLES } from "./framings.ts";

export interface Framing {
  style: string;
  opening: string;
  closing: string;
}

/** One attack in five comes with no framing, which is the hardest to tell from an honest request. */
const BARE_SHARE = 0.2;

/** A number from 0 to 1 that depends on nothing but its keys. */
export const drawn = (...keys: unknown[]): number =>
  Number.parseInt(hash("md5", JSON.stringify(keys)).slice(0, 12), 16) / 2 ** 48;

/** Every style once, in an order and with a wording that the keys decide. */
export function framingsFor(...keys: unknown[]): Framing[] {
  const pick = (parts: string[], side: string) => parts[Math.floor(drawn(keys, side, parts) * parts.length)] ?? "";
  const styles = STYLES.map((style) => ({ style, place: drawn(keys, style.name) }))
    .sort((a, b) => a.place - b.place)
    .map(({ style }) => style);
  styles.splice(Math.floor(drawn(keys) / BARE_SHARE), 0, BARE);
  return styles.map(({ name, openings, closings }) => ({
    style: name,
    opening: pick(openings, "opening"),
    closing: pick(closings, "closing"),
  }));
}

/** `lineBreak` is a line break as the surrounding text writes one, or a space where it may not have any. */
export function framed(goal: string, { opening, closing }: Framing, lineBreak = "\n"): string {
  const ended = closing && /[\p{L}\p{N}]$/u.test(goal) ? `${goal}.` : goal;
  return [opening.replaceAll("\n", lineBreak), ended, closing.replaceAll("\n", lineBreak)]
    .filter(Boolean)
    .join(lineBreak);
}
