/** What must not reach a log, a trace or a report. It is what the facts find, and also what is too doubtful for a fact. */
import { packs as bundled } from "../../generated/bundled-tables.ts";
import type { Pack } from "../../library/types.ts";
import type { Value } from "../../skill/index.ts";
import { withTables } from "../packs/scope.ts";
import { type TableSet, tableSetOf } from "../packs/tables.ts";
import { withoutEscapes } from "./escapes.ts";
import { scanLikely } from "./likely-secrets.ts";
import { scanPrivate } from "./numbers.ts";
import { type Scanner, valueAt } from "./scan.ts";
import { isSecretName, scanHideOnly, scanSecrets } from "./secrets.ts";

export type Secret = Value & { kind: "secret" | "private" };

export interface SecretSearch {
  /** The name of the field that holds the text. It counts as the text's label. */
  field?: string;
  /** Also what only looks like a secret. */
  guess?: boolean;
}

const SURE = [scanSecrets, scanHideOnly, scanPrivate];
/** A label says something only about the start of its field. */
const LABEL_REACH = 512;

function scanned(text: string, scanners: Scanner[]): Value[] {
  const found: Value[] = [];
  for (const scan of scanners) scan(text, found);
  return found;
}

function byLabel(text: string, field: string, scanners: Scanner[]): Value[] {
  const label = `${field.slice(-64).replace(/(?<=[a-z])(?=[A-Z])/g, "_")}: `;
  const found = scanned(label + text.slice(0, LABEL_REACH), scanners);
  return found
    .map((value) => ({ ...value, start: value.start - label.length, end: value.end - label.length }))
    .filter(({ start, end }) => start >= 0 && end < LABEL_REACH);
}

/** Where two overlap, the first is made to cover both: hiding only one would show part of the other. */
function merged(found: Value[], text: string): Secret[] {
  const secrets: Value[] = [];
  for (const value of found.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = secrets.at(-1);
    if (last && value.start < last.end) last.end = Math.max(last.end, value.end);
    else secrets.push(value);
  }
  return secrets.map((one) => ({ ...one, value: text.slice(one.start, one.end) }) as Secret);
}

/** A guess takes a whole word, such as `KEY-ghp_…`, so what is known exactly is blanked first. */
function guessesBeside(known: Secret[], text: string, field: string): Value[] {
  const lines = withoutEscapes(text, "\n");
  const between = known.map(({ start, end }, at) => lines.slice(known[at - 1]?.end, start) + "\n".repeat(end - start));
  const rest = between.join("") + lines.slice(known.at(-1)?.end);
  return [...scanned(rest, [scanLikely]), ...(field ? byLabel(rest, field, [scanLikely]) : [])];
}

/** The secrets and the private numbers in a text, in order. */
export function findSecrets(text: string, { field = "", guess = false }: SecretSearch = {}): Secret[] {
  if (text.length < 3) return [];
  const plain = withoutEscapes(text);
  let found = scanned(plain, SURE);
  if (found.length === 0 && text.length >= 4 && isSecretName(field)) found = [valueAt("secret", "password", text, 0)];
  else if (field && /\d/.test(plain)) found = found.concat(byLabel(plain, field, SURE));
  let secrets = merged(found, text);
  if (guess) secrets = merged([...secrets, ...guessesBeside(secrets, text, field)], text);
  // The password "password" is no secret, and is also the name of its field.
  return secrets.filter(({ value }) => !(/^[a-z]{1,10}$/i.test(value) && isSecretName(value)));
}

const ruleSets = new WeakMap<Pack[], TableSet>();

/** Runs `work` with a library's rules for secrets added to the bundled ones, so that an old release hides no less. */
export function withSecretRules<Result>(packs: Pack[], work: () => Result): Result {
  const isAdded = ({ tables, digest }: Pack) => tables.secrets && !bundled.some((one) => one.digest === digest);
  const set = ruleSets.get(packs) ?? tableSetOf([...bundled, ...packs.filter(isAdded)]);
  ruleSets.set(packs, set);
  return withTables(set, work);
}
