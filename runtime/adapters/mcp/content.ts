import { isUtf8 } from "node:buffer";
import { type Fields, type Rewrite, rewriteFields, rewriteJson } from "../../fields.ts";

/** The protocol's fields that a model or a person reads. */
const PROSE = /^(text|content|title|description|instructions|systemPrompt|message|statusMessage)$/i;
const TEXTUAL = /^text\/|[/+](json|xml|yaml|javascript)\s*(;|$)/i;
const BASE64 = /^[\w+/=\r\n-]*$/;

/** A client may decode a blob of text for its model, whatever its type says, so base64 is no way around the guard. */
async function cleanBlob(blob: string, mimeType: unknown, clean: Rewrite): Promise<string> {
  const bytes = Buffer.from(blob, "base64");
  if (!TEXTUAL.test(String(mimeType)) && !isUtf8(bytes)) return blob;
  const text = bytes.toString();
  const cleaned = await clean(text);
  return cleaned === text ? blob : Buffer.from(cleaned).toString("base64");
}

/** Cleans the prose in any part of an MCP message: content blocks, resources, prompts or a listing. */
export function cleanContent<T>(value: T, clean: Rewrite): Promise<T> {
  return rewriteFields(value, async (text, key, holder) => {
    const isBlob = (key === "blob" || key === "data") && ("mimeType" in holder || "uri" in holder);
    if (isBlob && BASE64.test(text)) return cleanBlob(text, holder.mimeType, clean);
    // A resource's name is a label, unlike a prompt's or a tool's.
    const isLabel = key === "name" && ("uri" in holder || "uriTemplate" in holder);
    // Some clients show their model a whole message, so words in a field that we do not know count too.
    return isLabel || PROSE.test(key) || /[^!-~]/.test(text) ? clean(text) : text;
  });
}

/** With an output schema, a client refuses a result without structured content unless it is marked as an error. */
export const toolError = (text: string): Fields => ({ content: [{ type: "text", text }], isError: true });

/** Cleans both forms of a tool's result, since a client may show its model either. */
export async function cleanToolResult(result: Fields, clean: Rewrite): Promise<Fields> {
  const shown = new Map<string, string>();
  const once: Rewrite = async (text) => {
    if (!shown.has(text)) shown.set(text, await clean(text));
    return shown.get(text) ?? "";
  };
  const { structuredContent: original, ...rest } = result;
  const cleaned = await cleanContent(rest, once);
  // What was cut from a text must not survive in its structured copy, whatever is made of that copy as a whole.
  const mirrored = await rewriteFields(original, async (text) => shown.get(text) ?? text);
  const structuredContent = await rewriteJson(mirrored, once);
  if (structuredContent === original) return cleaned === rest ? result : { ...result, ...cleaned };
  if (typeof original === "object" && typeof structuredContent === "string")
    return { ...cleaned, ...toolError(structuredContent) };
  return { ...cleaned, structuredContent };
}
