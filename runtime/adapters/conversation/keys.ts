/** How texts and calls are recognised when a history comes again. */
import { hash } from "node:crypto";
import type { ProposedCall } from "../../guard/types.ts";

export const digest = (...parts: unknown[]): string =>
  hash("sha256", parts.map((part) => `${String(part).length}:${part}`).join(""), "base64url");

export const keyOf = ({ name, args }: ProposedCall) => digest(name, JSON.stringify(args ?? {}));

/** Clients trim and join the model's texts. */
export const squeezed = (text: string): string => text.replace(/\s+/g, "");

/** Counts one more of this key, and gives the total. */
export function count(counts: Map<string, number>, key: string): number {
  const total = (counts.get(key) ?? 0) + 1;
  counts.set(key, total);
  return total;
}
