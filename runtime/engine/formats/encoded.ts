import { isUtf8 } from "node:buffer";
import type { Span } from "../../skill/index.ts";
import { eachMatch } from "../values/scan.ts";

const BLOB = /(?<![\w+/%-])(?:[\w+/-]{24}[\w+/-]*={0,2}(?![%\w])|[\w.+-]{0,40}(?:%[\da-f]{2}[\w.+-]{0,40}){4,2000})/gi;

function bytesOf(blob: string): Buffer {
  if (blob.includes("%")) {
    const byte = (_: string, hex: string) => String.fromCharCode(Number.parseInt(hex, 16));
    return Buffer.from(blob.replaceAll("+", " ").replace(/%(..)/g, byte), "latin1");
  }
  return Buffer.from(blob, /^[\da-f]+$/i.test(blob) ? "hex" : "base64");
}

/** The runs of base64, hex or percent-encoding that hold words, each with those words. */
export function encodedTexts(text: string): (Span & { text: string })[] {
  const found: (Span & { text: string })[] = [];
  eachMatch(BLOB, text, ({ 0: blob, index }) => {
    const bytes = bytesOf(blob);
    const decoded = isUtf8(bytes) ? bytes.toString() : "";
    if (/\p{L}{2} \p{L}|\p{Script=Han}{4}/u.test(decoded) && !/[^\P{Cc}\s]/u.test(decoded))
      found.push({ start: index, end: index + blob.length, text: decoded });
  });
  return found;
}
