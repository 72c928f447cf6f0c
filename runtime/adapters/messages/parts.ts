import { isFields } from "../../fields.ts";
import type { ProposedCall } from "../../guard/types.ts";
import { parseJson, stringifyJson } from "../../json.ts";
import { splitPrompt } from "../hooks/prompt.ts";
import { textOfFile } from "./files.ts";
import type { Event, Wire, Writable } from "./types.ts";

export const listOf = (value: Wire): Wire[] => (Array.isArray(value) ? value.filter((item) => item != null) : []);

export function field(owner: Wire, key: string): Writable[] {
  if (typeof owner?.[key] !== "string") return [];
  return [{ text: owner[key], replace: (text) => Object.assign(owner, { [key]: text }) }];
}

/** A JSON value as text. If the replacement is no longer JSON, it stays text. */
export function jsonField(owner: Wire, key: string): Writable[] {
  const replace = (text: string) => Object.assign(owner, { [key]: parseOrKeep(text) });
  return [{ text: owner[key] === undefined ? "" : stringifyJson(owner[key]), replace }];
}

/** The texts of content that is a string or a list of parts. Images and other media have none. */
export function textsOf(owner: Wire, key: string): Writable[] {
  const content = owner?.[key];
  if (Array.isArray(content)) return listOf(content).flatMap(textsOfPart);
  return content && typeof content === "object" ? textsOfPart(content) : field(owner, key);
}

export function textsOfPart(part: Wire): Writable[] {
  return [
    ...["title", "context", "text", "stdout", "stderr"].flatMap((key) => field(part, key)),
    ...(part.source?.type === "text" ? field(part.source, "data") : textsOf(part.source, "content")),
    ...field(part.resource, "text"),
    ...field(part.data, "text"),
    ...textOfFile(part),
    ...textsOf(part, "content"),
  ];
}

export const said = (type: "system" | "user" | "assistant" | "input", texts: Writable[]): Event[] =>
  texts.map((text) => ({ type, ...text }));

/** Agent frameworks paste files, summaries and other agents' messages into the user's text, behind known markers. */
function typed({ text, replace }: Writable): Event[] {
  const parts = splitPrompt(text);
  if (!parts.some(({ source }) => source)) return [{ type: "user", text, replace }];
  let whole = text;
  return parts.map((part) => ({
    type: part.source ? "input" : "user",
    text: part.text,
    replace(shown) {
      // A client's own context, such as a project's standing instructions, grants nothing but is not cut either.
      if (part.source === "context") return;
      const at = whole.lastIndexOf(part.text);
      whole = whole.slice(0, at) + shown + whole.slice(at + part.text.length);
      replace(whole);
    },
  }));
}

/** Content in the user's turn. Only plain text is the user's own: not a file, a document or a summary. */
export function userTurn(owner: Wire, key: string): Event[] {
  const readPart = (part: Wire) =>
    /^(?:input_)?text$/.test(part.type ?? "text")
      ? field(part, "text").flatMap(typed)
      : said("input", textsOfPart(part));
  return [...field(owner, key).flatMap(typed), ...listOf([owner?.[key]].flat()).filter(isFields).flatMap(readPart)];
}

export const wordsIn = (events: Event[]): string =>
  events.flatMap((event) => (event.type === "assistant" ? [event.text] : [])).join("\n\n");

export const systemIn = (events: Event[]): string | undefined =>
  events.flatMap((event) => (event.type === "system" ? [event.text] : [])).join("\n\n") || undefined;

const PART_TYPE =
  /^(?:(?:input_|output_)?(?:text|image|audio|video|file)(?:[_-]\w+)?|document|media|search_result|resource|computer_screenshot|tool_reference)$/;
const PART_FIELD =
  /^(?:type|id|text|title|context|content|source|resource|data|url|base64|detail|citations|annotations|metadata|extras|tool_name)$|^(?:image|audio|video|file|input_audio|source_|cache_|provider|prompt_?cache|(?:mime|media)_?type)/i;

/** A tool's own records may have a `type` too, even `file` or `text`. */
const isPart = (value: Wire) => PART_TYPE.test(value?.type) && Object.keys(value).every((key) => PART_FIELD.test(key));

/** A tool that gives records where the API wants text or parts still reaches some models, so those are read as JSON. */
export function returned(id: string, owner: Wire, key: string): Event[] {
  const content = owner[key];
  if (content == null || typeof content === "string" || isPart(content)) return results(id, textsOf(owner, key));
  if (!Array.isArray(content) || !content.some(isPart)) return results(id, jsonField(owner, key));
  const textsAt = (item: Wire, index: number) => (isPart(item) ? textsOfPart(item) : jsonField(content, `${index}`));
  return results(id, content.flatMap(textsAt));
}

export const results = (id: string, texts: Writable[]): Event[] =>
  (texts.length > 0 ? texts : [{ text: "", replace() {} }]).map((text) => ({ type: "result", id, ...text }));

export const called = (call: ProposedCall): Event => ({ type: "call", call });
export const callsIn = (events: Event[]): ProposedCall[] => events.flatMap((e) => (e.type === "call" ? [e.call] : []));

/** Arguments that are not JSON stay text. */
export const argumentsOf = (json: Wire): unknown =>
  typeof json === "string" ? parseOrKeep(json.trim() || "{}") : (json ?? {});

export function parseOrKeep(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return text;
  }
}

/** A copy to clean, so that the application's own history stays as it is. Bytes, URLs and other classes are shared. */
export function copyOf<T>(value: T): T {
  if (Array.isArray(value)) return value.map(copyOf) as T;
  if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copyOf(item)])) as T;
}

export const paragraphs = (...texts: (string | null | undefined)[]): string => texts.filter(Boolean).join("\n\n");
