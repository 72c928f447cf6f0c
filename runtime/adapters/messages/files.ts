/** Attached files that hold text. A model reads them like any other text, so the guard must too. */
import { decode } from "../../files/text.ts";
import type { Wire, Writable } from "./types.ts";

const TEXT_TYPE =
  /^(?:text(?:\/|$)|message\/rfc822|application\/(?:[\w.-]+[+-])?(?:json|xml|yaml|toml|javascript|sql)\b)/i;
const TEXT_NAME = /\.(?:te?xt|md|csv|tsv|json|xml|ya?ml|html?|eml|log)$/i;
const DATA_URL = /^data:([^,]*);base64,/i;

/** The places where the APIs and SDKs put a file's content, as base64, a data URL or bytes. */
const placesIn = (part: Wire): [holder: Wire, key: string][] => [
  [part, "data"],
  [part.data, "data"],
  [part, "base64"],
  [part, "file"],
  [part, "file_data"],
  [part.file, "file_data"],
  [part.file, "data"],
  [part.source?.type === "base64" ? part.source : undefined, "data"],
];

function isText(part: Wire, holder: Wire, declared: string | undefined): boolean {
  const type = declared || holder.media_type || holder.mediaType || part.mediaType || part.mimeType || part.mime_type;
  return type ? TEXT_TYPE.test(type) : TEXT_NAME.test(holder.filename ?? part.filename ?? "");
}

export function textOfFile(part: Wire): Writable[] {
  return placesIn(part).flatMap(([holder, key]) => {
    const content = holder?.[key];
    const isBytes = content instanceof Uint8Array;
    if (!isBytes && typeof content !== "string") return [];
    const [head = "", declared] = (!isBytes && DATA_URL.exec(content)) || [];
    if (!isText(part, holder, declared) || (!isBytes && /^https?:/.test(content))) return [];
    const replace = (text: string) => {
      holder[key] = isBytes ? new TextEncoder().encode(text) : head + Buffer.from(text).toString("base64");
    };
    return [{ text: decode(isBytes ? content : Buffer.from(content.slice(head.length), "base64")), replace }];
  });
}
