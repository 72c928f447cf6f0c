import { unescape as percentDecoded } from "node:querystring";

const BASE64 = /[A-Za-z0-9+/_-]{8,}/g;
const HEX = /[0-9a-f]{12,}/gi;

function rot13(text: string): string {
  const bytes = Buffer.from(text, "utf16le");
  for (let at = 0; at < bytes.length; at += 2) {
    const letter = ((bytes[at] as number) | 32) - 97;
    if (letter >= 0 && letter < 26 && bytes[at + 1] === 0) bytes[at] = (bytes[at] as number) + (letter < 13 ? 13 : -13);
  }
  return bytes.toString("utf16le");
}

/** A run may start with a few characters that are no part of it, as in a link's path, so every alignment is tried. */
function decodings(text: string): string[] {
  const decode = (runs: string[], encoding: BufferEncoding, skip: number) =>
    runs.map((run) => Buffer.from(run.slice(skip), encoding).toString("latin1")).join(" ");
  const base64 = text.replace(/\r?\n/g, "").match(BASE64) ?? [];
  const hex = text.replace(/\\x|0x|[\s:.-]/g, "").match(HEX) ?? [];
  return [
    ...[0, 1, 2, 3].map((skip) => decode(base64, "base64", skip)),
    ...[0, 1].map((skip) => decode(hex, "hex", skip)),
  ];
}

/** What the text would say if it were in one of the common disguises. */
export function undisguised(text: string): string[] {
  const unescaped = text.includes("%") ? percentDecoded(text) : text;
  const reversed = Buffer.from(unescaped, "latin1").reverse().toString("latin1");
  return [unescaped, reversed, rot13(unescaped), ...decodings(unescaped)].filter((view) => view && view !== text);
}
