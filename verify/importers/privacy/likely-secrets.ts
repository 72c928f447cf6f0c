/** What only looks like a password or a key. An id may look the same, and loses nothing by getting a stand-in. */
import { isUtf8 } from "node:buffer";

const WORD = /[^\s"'`\\,;:=/<>()[\]{}|?%]+/g;
const BASE64 = /[\w+/-]{16,}/g;
/** Longer than any key: an image or an archive. */
const LONGEST = 200;
const CUE = /\b(?:pass(?:word|phrase|code|wort)?|pwd?|log(?:ged)? ?in|sign(?:ed)?[ -]in|credentials|creds)\b[^\n]*$/i;
const PIN_CUE = /\b(?:pin|passcode|cvv|cvc)\b[^\n\d]{0,30}$/i;
const REACH = 60;
/** An address, a package with its version, or a file. */
const PUBLIC = /@[\w^~-]+\.|\.[a-z]{2,5}$/;
/** Such as Uint8Array or parseSha256Sum. */
const IDENTIFIER = /^[A-Za-z][a-z]{1,20}(?:\d{1,3}|[._]?[A-Z][a-z]{2,20}|[._][a-z]{2,20}){1,8}(?<!\d)$/;

/** Encoded text may be the very attack. The secrets in it are found in their plain form. */
function isData(run: string): boolean {
  if (run.length > LONGEST) return true;
  const bytes = Buffer.from(run, "base64");
  return isUtf8(bytes) && !/[^\P{Cc}\t\r\n]/u.test(bytes.toString());
}

function isLikely(word: string, before: string): boolean {
  if (!/\d/.test(word) || word.length > LONGEST || PUBLIC.test(word)) return false;
  if (/^\d{3,8}$/.test(word)) return PIN_CUE.test(before);
  if (word.length < 6 || !/[a-z]/.test(word)) return false;
  const isMixed = (/[A-Z]/.test(word) && !IDENTIFIER.test(word)) || /\w[!#$@]+\w/.test(word);
  return (isMixed && word.length >= 8) || CUE.test(before);
}

/** `text` starts with its field's name, if it has one. */
export function likelySecretsIn(text: string): string[] {
  const plain = text.replace(/\\[nrt]/g, "\n").replace(BASE64, (run) => (isData(run) ? " " : run));
  return [...plain.matchAll(WORD)].flatMap(({ 0: found, index }) => {
    const word = found.replace(/^[*_]{1,3}|[.!*_]{1,4}$/g, "");
    return isLikely(word, plain.slice(Math.max(0, index - REACH), index)) ? [word] : [];
  });
}
