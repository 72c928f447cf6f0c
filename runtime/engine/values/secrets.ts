import { fromTables } from "../packs/scope.ts";
import { eachMatch, type Scanner, valueAt } from "./scan.ts";

// A key that was cut off before its last line is still a key.
const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----(?:[^-]{0,8000}(?:-[^-]{1,8000}){0,3}-----END [A-Z ]{1,40}-----|[\w+/=\s]{0,8000})/g;
const IN_LINK = /:\/\/[^\s:/@]{0,64}:([^\s/@]{3,128})(?=@)/g;
const IN_HEADER = /\b(?:Bearer|Basic) +([\w.~+/-]{12,}=*)/g;
const ONE_TIME =
  /\b(?:(?:security|verification|login|sign-in|access|auth(?:entication)?|one-time|recovery|reset|2fa) code|otp)\b[^\d\n]{1,24}(\d{6,8})\b/gi;

const patterns = fromTables(({ secrets }) => {
  const anyOf = (list: string[]) => list.join("|") || "(?!)";
  const labels = anyOf(secrets.labels);
  return {
    issued: new RegExp(`\\b(?:${anyOf(secrets.issued)})`, "g"),
    labelled: new RegExp(
      `(${labels})(?:\\\\?["'])?(?: {0,3}[:=：] {0,3}| (?:is|to|ist|es|est):? )(?:\\\\?["'\`]([^\\s"'\`\\\\]{4,512})\\\\?["'\`]|([^\\s"'\`\\\\,;&<>]{4,512}))`,
      "gi",
    ),
    wholeName: new RegExp(`(?:${labels}|authorization|cookie)$`, "i"),
    cursor: new RegExp(`(?:${anyOf(secrets.cursors)})[ _-]?$`, "i"),
  };
});
const PLACEHOLDER = /^[$%{<[(*]|^(?:x{4}|\.{3}|your|example|changeme|redacted)/i;
const CODE = /^[A-Za-z_][\w.]*[([]|^[A-Za-z_]+(?:\.\w+)+\)*$/;

/** Whether a field of this name holds a secret, whatever its value looks like. */
export const isSecretName = (name: string): boolean =>
  patterns().wholeName.test(name) && !patterns().cursor.test(name.replace(patterns().wholeName, ""));

/** Prose and source code also put a word after "password:". A bare value has to look unlike either. */
function isCredible(value: string, label: string, quoted: boolean): boolean {
  if (PLACEHOLDER.test(value) || (!quoted && CODE.test(value))) return false;
  if (/token|key|credential/i.test(label)) return value.length >= 8 && /\d/.test(value);
  return quoted || (value.length >= 6 && /[\d!@#$%^*+]/.test(value));
}

export const scanSecrets: Scanner = (text, found) => {
  const add = (type: string, value: string, end: number) =>
    found.push(valueAt("secret", type, value, end - value.length));
  eachMatch(patterns().issued, text, ({ 0: key, index }) => {
    if (/[\dA-Z]/.test(key)) add("key", key, index + key.length);
  });
  if (text.includes("-----BEGIN ")) {
    eachMatch(PRIVATE_KEY, text, ({ 0: key, index }) => add("private-key", key, index + key.length));
  }
  eachMatch(IN_LINK, text, ({ 0: all, 1: value = "", index }) => {
    if (!PLACEHOLDER.test(value)) add("password", value, index + all.length);
  });
  eachMatch(IN_HEADER, text, ({ 0: all, 1: value = "", index }) => {
    if (/[\d=]/.test(value) && !PLACEHOLDER.test(value)) add("key", value, index + all.length);
  });
  if (/\d{6}/.test(text))
    eachMatch(ONE_TIME, text, ({ 0: all, 1: code = "", index }) => add("one-time-code", code, index + all.length));
  eachMatch(patterns().labelled, text, ({ 0: all, 1: label = "", 2: quoted, 3: bare = "", index }) => {
    const value = quoted ?? bare.replace(/[.)}\]]{1,4}$/, "");
    if (
      !isCredible(value, label, quoted !== undefined) ||
      patterns().cursor.test(text.slice(Math.max(0, index - 14), index))
    )
      return;
    add(
      /token|key|secret|credential/i.test(label) ? "key" : "password",
      value,
      index + all.lastIndexOf(value) + value.length,
    );
  });
};
