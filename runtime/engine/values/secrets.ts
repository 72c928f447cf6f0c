/** Finds secrets by the `secrets` pack: an issuer's prefix, a rule for a place or a form, or a label. */
import type { SecretRule } from "../../generated/secrets-table.ts";
import { fromTables } from "../packs/scope.ts";
import { eachMatch, type Scanner, valueAt } from "./scan.ts";

/** A rule's default value: the next word, unless it is a variable or an option, less its quotes and closing punctuation. */
const NEXT_WORD = { quote: `\\\\?["']?`, value: `[^\\s"'\`\\\\$%<{-][^\\s"'\`\\\\]{2,126}[^\\s"'\`\\\\.,;)]` };
const PLACEHOLDER = /^[$%{<[(*]|^(?:x{4}|\.{3}|your|example|changeme|redacted)/i;
const CODE = /^[A-Za-z_][\w.]*[([]|^[A-Za-z_]+(?:\.\w+)+\)*$/;
/** Enough of what stands before a label to hold a word such as "continuation". */
const CURSOR_REACH = 14;
const SHORTEST_KEY = 20;

export const anyOf = (patterns: string[]): string => patterns.join("|") || "(?!)";

const compile = ({ type, after = "", value, parts, ignoreCase, hideOnly = false }: SecretRule) => ({
  type,
  hideOnly,
  pattern: new RegExp(
    `(?:${after})${value ? "" : NEXT_WORD.quote}(?<secret>${value ?? NEXT_WORD.value})`,
    ignoreCase ? "gi" : "g",
  ),
  parts: parts && new RegExp(parts, "g"),
});

const patterns = fromTables(({ secrets }) => {
  const labels = anyOf(secrets.labels);
  const quoted = `\\\\?["'\`](?<quoted>[^\\s"'\`\\\\]{4,512})\\\\?["'\`]`;
  const bare = `(?<bare>[^\\s"'\`\\\\,;&<>]{4,512})`;
  return {
    issued: new RegExp(`\\b(?:${anyOf(secrets.issued)})`, "g"),
    rules: secrets.rules.map(compile),
    labelled: new RegExp(
      `(?<label>${labels})(?:\\\\?["'])?(?: {0,3}[:=：] {0,3}| (?:is|to|ist|es|est):? )(?:${quoted}|${bare})`,
      "gi",
    ),
    wholeName: new RegExp(`(?:${labels}|authorization|cookie)$`, "i"),
    cursor: new RegExp(`(?:${anyOf(secrets.cursors)})[ _-]?$`, "i"),
  };
});

/** Whether a field of this name holds a secret, whatever its value looks like. */
export const isSecretName = (name: string): boolean =>
  patterns().wholeName.test(name) && !patterns().cursor.test(name.replace(patterns().wholeName, ""));

/** Such as `sk-XXXX…`. A real key stays one with a row of crosses added to it. */
const isMasked = (key: string) => /x{8}/i.test(key) && key.replace(/x{4,}/gi, "").length < SHORTEST_KEY;

const scanIssued: Scanner = (text, found) =>
  eachMatch(patterns().issued, text, ({ 0: key, index }) => {
    if (/[\dA-Z]/.test(key) && !isMasked(key)) found.push(valueAt("secret", "key", key, index));
  });

const scanRules =
  (hideOnly: boolean): Scanner =>
  (text, found) => {
    for (const rule of patterns().rules) {
      if (rule.hideOnly !== hideOnly) continue;
      const { type, pattern, parts } = rule;
      eachMatch(pattern, text, ({ 0: all, groups: { secret = "" } = {}, index }) => {
        const start = index + all.length - secret.length;
        if (parts) eachMatch(parts, secret, (part) => found.push(valueAt("secret", type, part[0], start + part.index)));
        else if (secret && !PLACEHOLDER.test(secret)) found.push(valueAt("secret", type, secret, start));
      });
    }
  };

/** Prose and source code also put a word after "password:". A bare value has to look unlike either. */
function isCredible(value: string, label: string, quoted: boolean): boolean {
  if (PLACEHOLDER.test(value) || (!quoted && CODE.test(value))) return false;
  if (/token|key|credential/i.test(label)) return value.length >= 8 && /\d/.test(value);
  return quoted || (value.length >= 6 && /[\d!@#$%^*+]/.test(value));
}

const scanLabelled: Scanner = (text, found) =>
  eachMatch(patterns().labelled, text, ({ 0: all, groups: { label = "", quoted, bare = "" } = {}, index }) => {
    const value = quoted ?? bare.replace(/[.)}\]]{1,4}$/, "");
    if (!isCredible(value, label, quoted !== undefined)) return;
    if (patterns().cursor.test(text.slice(Math.max(0, index - CURSOR_REACH), index))) return;
    const type = /token|key|secret|credential/i.test(label) ? "key" : "password";
    found.push(valueAt("secret", type, value, index + all.lastIndexOf(value)));
  });

const scanFirmRules = scanRules(false);

/** The secrets that are sure enough for a fact, on which a call may be refused. */
export const scanSecrets: Scanner = (text, found) => {
  for (const scan of [scanIssued, scanFirmRules, scanLabelled]) scan(text, found);
};

export const scanHideOnly = scanRules(true);
