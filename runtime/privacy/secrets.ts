import { eachMatch, findValues, isSecretName } from "../engine/index.ts";
import { passwordsIn } from "./passwords.ts";
import { standIn } from "./stand-in.ts";
import type { Substitutions } from "./substitutions.ts";

/** The ways in which an agent writes a value that it has read. */
const SPELLINGS: ((text: string) => string)[] = [
  (text) => text,
  (text) => JSON.stringify(text).slice(1, -1),
  (text) => text.replaceAll("\\n", "\n"),
  (text) => encodeURIComponent(Buffer.from(text).toString()),
  (text) => Buffer.from(text).toString("base64"),
  (text) => Buffer.from(text).toString("base64url"),
  (text) => Buffer.from(text).toString("hex"),
];

export function addSpellings(substitutions: Substitutions, value: string, replacement: string): void {
  for (const spell of SPELLINGS) substitutions.add(spell(value), spell(replacement));
}

const COOKIE_HEADER = /\bcookie\\?["']?[ \t]?:[ \t]?\\?["']?([^\r\n"'\\]{1,4096})/gi;
/** Shorter values are settings, such as a language. */
const COOKIE_VALUE = /(?<==)[^\s;,]{16,}/g;

function cookiesIn(text: string): string[] {
  const values: string[] = [];
  eachMatch(COOKIE_HEADER, text, ({ 1: header = "" }) => values.push(...(header.match(COOKIE_VALUE) ?? [])));
  return values;
}

/** The secrets in a text that stands in the field `name`. */
export function secretsIn(text: string, name: string): string[] {
  const found = [...findValues(text, ["secret"]).map(({ value }) => value), ...cookiesIn(text), ...passwordsIn(text)];
  const secrets = found.length === 0 && text.length >= 4 && isSecretName(name) ? [text] : found;
  // The password "password" is no secret, and is also the name of its field.
  return secrets.filter((secret) => !(/^[a-z]{1,10}$/i.test(secret) && isSecretName(secret)));
}

export function learnSecrets(substitutions: Substitutions, key: string, text: string, name: string): void {
  for (const secret of secretsIn(text, name)) {
    if (!substitutions.has(secret)) addSpellings(substitutions, secret, standIn(key, "secret", secret));
  }
}
