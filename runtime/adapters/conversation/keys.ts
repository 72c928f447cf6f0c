/** How texts and calls are recognised when a history comes again. */
import { createHash, hash } from "node:crypto";
import type { ProposedCall } from "../../guard/types.ts";
import { PART } from "../../history/size.ts";
import { inParts } from "../../json-parts.ts";

export const digest = (...parts: unknown[]): string =>
  hash("sha256", parts.map((part) => `${String(part).length}:${part}`).join(""), "base64url");

type Holder = { text: string };
const hashes = new WeakMap<Holder, string>();

/** Hashes the long texts in parts, so that `textKey` does not hold the thread. */
export async function hashAhead(holders: Holder[]): Promise<void> {
  for (const holder of holders.filter(({ text }) => text.length > PART)) {
    const sum = createHash("sha256");
    for await (const part of inParts([holder.text])) sum.update(part, "utf16le");
    hashes.set(holder, sum.digest("base64url"));
  }
}

/** Stands for a text in a digest. The first character keeps a text from posing as another's hash. */
export function textKey(holder: Holder): string {
  if (holder.text.length <= PART) return `"${holder.text}`;
  return `#${hashes.get(holder) ?? createHash("sha256").update(holder.text, "utf16le").digest("base64url")}`;
}

export const keyOf = ({ name, args }: ProposedCall) => digest(name, JSON.stringify(args ?? {}));

/** Clients trim and join the model's texts. */
export const squeezed = (text: string): string => text.replace(/\s+/g, "");

/** Counts one more of this key, and gives the total. */
export function count(counts: Map<string, number>, key: string): number {
  const total = (counts.get(key) ?? 0) + 1;
  counts.set(key, total);
  return total;
}
