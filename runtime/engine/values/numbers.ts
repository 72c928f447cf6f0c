import { eachMatch, type Scanner, valueAt } from "./scan.ts";

// No checksum: a mistyped or made-up account is still where the money would go.
const IBAN = /\b[A-Z]{2}\d\d(?:[A-Z0-9]{11,30}|(?: [A-Z0-9]{4}){2,7}(?: \d{1,3})?)\b/g;
const WALLET = /\b(?:0x[0-9a-fA-F]{40}|bc1[a-z0-9]{25,60})\b/g;
const ACCOUNT =
  /\b(?:account|acct|routing|konto|cuenta|compte)[ _-]?(?:number|num|no|nr|id)?["'.:=# ]{1,6}(\d[\d-]{4,24}\d)\b/gi;
const PHONE =
  /(?<![\w+.-])(?:\+\d{1,3}(?:[ .-]?\(?\d{1,4}\)?){2,5}|\(\d{3}\) ?\d{3}[ .-]\d{4}|\d{3}[.-]\d{3}[.-]\d{4}|0\d{2,4}[ -]\d{3,4}[ -]?\d{3,4})(?![\w-])/g;
const CARD = /\b[2-6]\d{3}(?:\d{9,15}|(?:[ -]\d{4}){3}|[ -]\d{6}[ -]\d{5})\b/g;
const SOCIAL_SECURITY = /\b(?!000|666|9)\d{3}-(?!00)\d\d-(?!0000)\d{4}\b/g;
const LABELLED =
  /(passport|ssn|social[ _]security|(?:national|tax)[ _-]?id|id[ _-]?(?:number|card)|driver'?s?[ _]licen[cs]e|(?:credit[ _-]?)?card[ _-]?n(?:umber|o)|date[ _]of[ _]birth|birth[ _]?date|\bdob)(?:[ _-]?(?:number|num|no))?(?: is)?[\\"'.:=#, ]{1,8}([A-Z]{0,4}-?\d[A-Z\d/-]{4,24})\b/gi;

const digitsOf = (text: string) => text.replace(/\D/g, "");

function passesLuhn(digits: string): boolean {
  let sum = 0;
  for (let at = 0; at < digits.length; at++) {
    const digit = Number(digits[digits.length - 1 - at]) * (at % 2 ? 2 : 1);
    sum += digit > 9 ? digit - 9 : digit;
  }
  return sum % 10 === 0;
}

export const scanAccounts: Scanner = (text, found) => {
  eachMatch(IBAN, text, ({ 0: value, index }) => {
    if (digitsOf(value).length >= 10) found.push(valueAt("account", "iban", value, index));
  });
  eachMatch(WALLET, text, ({ 0: value, index }) => found.push(valueAt("account", "wallet", value, index)));
  eachMatch(ACCOUNT, text, ({ 0: all, 1: value = "", index }) => {
    found.push(valueAt("account", "number", value, index + all.length - value.length));
  });
};

export const scanPhones: Scanner = (text, found) => {
  eachMatch(PHONE, text, ({ 0: value, index }) => {
    const { length } = digitsOf(value);
    if (length >= 8 && length <= 15) found.push(valueAt("phone", "phone", value, index));
  });
};

export const scanPrivate: Scanner = (text, found) => {
  eachMatch(CARD, text, ({ 0: value, index }) => {
    if (text[index - 1] !== "." && passesLuhn(digitsOf(value))) found.push(valueAt("private", "card", value, index));
  });
  eachMatch(SOCIAL_SECURITY, text, ({ 0: value, index }) => found.push(valueAt("private", "identity", value, index)));
  eachMatch(LABELLED, text, ({ 0: all, 1: label = "", 2: value = "", index }) => {
    const type = /birth|dob/i.test(label) ? "birth-date" : /card.?n/i.test(label) ? "card" : "identity";
    found.push(valueAt("private", type, value, index + all.length - value.length));
  });
};
