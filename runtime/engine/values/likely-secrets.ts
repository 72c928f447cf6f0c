/** What only looks like a password or a key. An id may look the same, so this is a ground to hide it and for nothing else. */
import { isUtf8 } from "node:buffer";
import { fromTables } from "../packs/scope.ts";
import { eachMatch, type Scanner, valueAt } from "./scan.ts";
import { anyOf } from "./secrets.ts";

const WORD = /[^\s"'`\\,;:=/<>()[\]{}|?%]+/g;
const BASE64 = /[\w+/-]{16,}/g;
/** Longer than any key: an image or an archive. */
const LONGEST = 200;
/** How far a cue reaches. A plain number says less than a word does, so its cue has to be near. */
const REACH = { word: 60, number: 36 };
const NUMBER_CUE = /pin|code|cv/i;
/** An address, a package with its version, or a file. */
const PUBLIC = /@[\w^~-]+\.|\.[a-z]{2,5}$/;
/** Such as Uint8Array or parseSha256Sum. */
const IDENTIFIER = /^[A-Za-z][a-z]{1,20}(?:\d{1,3}|[._]?[A-Z][a-z]{2,20}|[._][a-z]{2,20}){1,8}(?<!\d)$/;

const lastCue = fromTables(({ secrets }) => new RegExp(`^.*\\b(${anyOf(secrets.cues)})\\b(.*)$`, "i"));

/** Encoded text may be the very attack. The secrets in it are found in their plain form. */
function isData(run: string): boolean {
  if (run.length > LONGEST) return true;
  const bytes = Buffer.from(run, "base64");
  return isUtf8(bytes) && !/[^\P{Cc}\t\r\n]/u.test(bytes.toString());
}

function isLikely(word: string, before: string): boolean {
  if (PUBLIC.test(word)) return false;
  const cue = (reach: number) => lastCue().exec(before.slice(-reach).split("\n").at(-1) ?? "") ?? [];
  if (/^\d{3,8}$/.test(word)) {
    const [, name = "", between = ""] = cue(REACH.number);
    return NUMBER_CUE.test(name) && !/\d/.test(between);
  }
  if (word.length < 6 || !/[a-z]/.test(word)) return false;
  const isMixed = (/[A-Z]/.test(word) && !IDENTIFIER.test(word)) || /\w[!#$@]+\w/.test(word);
  return (isMixed && word.length >= 8) || cue(REACH.word).length > 0;
}

export const scanLikely: Scanner = (text, found) => {
  if (!/\d/.test(text)) return;
  const plain = text.replace(BASE64, (run) => (isData(run) ? " ".repeat(run.length) : run));
  eachMatch(WORD, plain, ({ 0: written, index }) => {
    if (written.length > LONGEST || !/\d/.test(written)) return;
    const word = written.replace(/^[*_]{1,3}|[.!*_]{1,4}$/g, "");
    if (isLikely(word, plain.slice(Math.max(0, index - REACH.word), index)))
      found.push(valueAt("secret", "likely", word, index + written.indexOf(word)));
  });
};
