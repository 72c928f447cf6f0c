import { findSecrets, type Secret, undisguised } from "../engine/index.ts";
import { standIn } from "./stand-in.ts";
import { eachLeaf, mapLeaves } from "./strings.ts";
import { Substitutions } from "./substitutions.ts";

const MASK = "[secret]";
/** A secret that starts in the part of a text that is shown ends within this reach. */
const LONGEST_SECRET = 8192;
const SHORTEST_BODY = 20;

/** The ways in which an agent writes a value that it has read. */
const SPELLINGS: ((text: string) => string)[] = [
  (text) => text,
  (text) => JSON.stringify(text).slice(1, -1),
  (text) => text.replaceAll("\\n", "\n"),
  (text) => (/^[\d ()+.-]+$/.test(text) ? text.replace(/[ ().-]/g, "") : text),
  (text) => encodeURIComponent(Buffer.from(text).toString()),
  (text) => Buffer.from(text).toString("base64"),
  (text) => Buffer.from(text).toString("base64url"),
  (text) => Buffer.from(text).toString("hex"),
];

export function addSpellings(substitutions: Substitutions, value: string, replacement: string): void {
  for (const spell of SPELLINGS) substitutions.add(spell(value), spell(replacement));
  // Anyone can put an issuer's prefix back.
  const body = /^[\w-]+[_-]([A-Za-z\d]+)$/.exec(value.slice(0, 512))?.[1] ?? "";
  if (body.length >= SHORTEST_BODY && value.endsWith(body))
    addSpellings(substitutions, body, replacement.slice(-body.length));
}

/** Masks what is or looks like a secret in the first `length` characters of a text, and drops the rest. */
export function maskSecrets(text: string, length = text.length): string {
  let [masked, copied] = ["", 0];
  for (const { start, end } of findSecrets(text.slice(0, length + LONGEST_SECRET), { guess: true })) {
    if (start >= length) break;
    masked += text.slice(copied, start) + MASK;
    copied = end;
  }
  return masked + text.slice(copied, length);
}

/** The secrets of a conversation. They are remembered, since a password is labelled where it is read, not where it is sent. */
export class Secrets {
  readonly #known = new Substitutions();
  readonly #replace: (secret: Secret) => string;

  /** With a key, `replaced` gives stand-ins. Without one it gives masks, which cost less. */
  constructor(key?: string) {
    this.#replace = key === undefined ? () => MASK : ({ kind, value }) => standIn(key, kind, value);
  }

  get size(): number {
    return this.#known.size;
  }

  /** `guess` also takes what only looks like a secret. It suits what a person typed: a tool's result is full of such ids. */
  learn(value: unknown, guess = false): void {
    eachLeaf(value, (text, field) => this.add(findSecrets(text, { field, guess })));
  }

  add(found: Secret[]): void {
    for (const secret of found) {
      if (!this.#known.has(secret.value)) addSpellings(this.#known, secret.value, this.#replace(secret));
    }
  }

  /** A copy of a JSON value without the secrets that were learned. */
  replaced<T>(value: T): T {
    return mapLeaves(value, (text) => this.#known.apply(text));
  }

  /** The same for a long text, with pauses in which other work goes on. */
  replacedInParts(text: string): Promise<string> {
    return this.#known.applyInParts(text);
  }

  /** The start of a text, for people to read, with every known or likely secret masked. */
  excerpt(text: string, length: number): string {
    const known = this.#known.apply(text.slice(0, length + LONGEST_SECRET), MASK);
    const start = maskSecrets(known, length) + (known.length > length ? "…" : "");
    const encodesOne = this.size > 0 && undisguised(start).some((view) => this.#known.apply(view, "") !== view);
    return encodesOne ? "[a text that encodes a secret]" : start;
  }
}
