import { isFileEnding, isLinkEnding } from "./endings.ts";

export const SHAPES = ["email", "link", "account", "path", "identifier", "number", "code"] as const;
export type Shape = (typeof SHAPES)[number];

const HOST = /^([\w.-]{1,80})\.([a-z]{2,12})(?:\/|$)/;

/** The kind of value that a folded word is, unless it is all letters. */
export function shapeOf(word: string): Shape | undefined {
  if (!/[\d._@/]/.test(word)) return undefined;
  if (word.includes("@")) return "email";
  if (word.startsWith("www.") || word.includes("://")) return "link";
  if (/^[\d./-]+$/.test(word)) return /^\d{9,}$/.test(word) ? "account" : "number";
  if (/^[a-z]{2}\d{2}[a-z\d]{6,}$|^0x[\da-f]{8}/.test(word)) return "account";
  const [, name, ending = ""] = HOST.exec(word) ?? [];
  if (name && isLinkEnding(name, ending)) return "link";
  if (word.includes("/") || (word.includes(".") && isFileEnding(word.slice(word.lastIndexOf(".") + 1)))) return "path";
  return /\d/.test(word) ? "code" : "identifier";
}
