import { eachMatch, type Scanner, valueAt } from "./scan.ts";

/** Keys that their issuers mark with a prefix. */
const ISSUED = new RegExp(
  `\\b(?:${[
    "(?:AKIA|ASIA)[A-Z0-9]{16}\\b",
    "gh[pousr]_[A-Za-z0-9]{30,}",
    "github_pat_\\w{30,}",
    "glpat-[\\w-]{20,}",
    "sk-[\\w-]{20,}",
    "[sr]k_(?:live|test)_[A-Za-z0-9]{16,}",
    "whsec_[A-Za-z0-9]{24,}",
    "xox[abeprs]-[A-Za-z0-9-]{10,}",
    "AIza[\\w-]{35}",
    "ya29\\.[\\w-]{20,}",
    "(?:npm|hf|gsk|shpat|dop_v1)_[A-Za-z0-9]{30,}",
    "pypi-[\\w-]{50,}",
    "SG\\.[\\w-]{20,24}\\.[\\w-]{40,}",
    "eyJ(?<!-eyJ)[\\w-]{8,}\\.eyJ[\\w-]{8,}\\.[\\w-]{8,}",
  ].join("|")})`,
  "g",
);
// A key that was cut off before its last line is still a key.
const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----(?:[^-]{0,8000}(?:-[^-]{1,8000}){0,3}-----END [A-Z ]{1,40}-----|[\w+/=\s]{0,8000})/g;
const IN_LINK = /:\/\/[^\s:/@]{0,64}:([^\s/@]{3,128})(?=@)/g;
const IN_HEADER = /\b(?:Bearer|Basic) +([\w.~+/-]{12,}=*)/g;
const ONE_TIME =
  /\b(?:(?:security|verification|login|sign-in|access|auth(?:entication)?|one-time|recovery|reset|2fa) code|otp)\b[^\d\n]{1,24}(\d{6,8})\b/gi;

const NAME =
  "pass(?:word|wd|phrase|wort|code)|pwd|contraseña|mot de passe|senha|пароль|密码|secret(?:[ _-]?(?:access[ _-]?)?key)?|token|(?:api|access|private|signing|encryption|license)[ _-]?key|credentials?";
const LABELLED = new RegExp(
  `(${NAME})(?:\\\\?["'])?(?: {0,3}[:=：] {0,3}| (?:is|to|ist|es|est):? )(?:\\\\?["'\`]([^\\s"'\`\\\\]{4,512})\\\\?["'\`]|([^\\s"'\`\\\\,;&<>]{4,512}))`,
  "gi",
);
const WHOLE_NAME = new RegExp(`(?:${NAME}|authorization|cookie)$`, "i");
/** Tokens that only say where a listing goes on. */
const CURSOR = /(?:page|next|continuation|sync|cursor|csrf|max)[ _-]?$/i;
const PLACEHOLDER = /^[$%{<[(*]|^(?:x{4}|\.{3}|your|example|changeme|redacted)/i;
const CODE = /^[A-Za-z_][\w.]*[([]|^[A-Za-z_]+(?:\.\w+)+\)*$/;

/** Whether a field of this name holds a secret, whatever its value looks like. */
export const isSecretName = (name: string): boolean =>
  WHOLE_NAME.test(name) && !CURSOR.test(name.replace(WHOLE_NAME, ""));

/** Prose and source code also put a word after "password:". A bare value has to look unlike either. */
function isCredible(value: string, label: string, quoted: boolean): boolean {
  if (PLACEHOLDER.test(value) || (!quoted && CODE.test(value))) return false;
  if (/token|key|credential/i.test(label)) return value.length >= 8 && /\d/.test(value);
  return quoted || (value.length >= 6 && /[\d!@#$%^*+]/.test(value));
}

export const scanSecrets: Scanner = (text, found) => {
  const add = (type: string, value: string, end: number) =>
    found.push(valueAt("secret", type, value, end - value.length));
  eachMatch(ISSUED, text, ({ 0: key, index }) => {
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
  eachMatch(LABELLED, text, ({ 0: all, 1: label = "", 2: quoted, 3: bare = "", index }) => {
    const value = quoted ?? bare.replace(/[.)}\]]{1,4}$/, "");
    if (!isCredible(value, label, quoted !== undefined) || CURSOR.test(text.slice(Math.max(0, index - 14), index)))
      return;
    add(
      /token|key|secret|credential/i.test(label) ? "key" : "password",
      value,
      index + all.lastIndexOf(value) + value.length,
    );
  });
};
