/**
 * Reads and writes large JSON without holding the thread. Nearly all of a large message is a few long strings, so those
 * are converted in parts, between which other work goes on. The rest, the outline, has a mark in the place of each.
 */
import { randomUUID } from "node:crypto";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { HardeError } from "./errors.ts";
import { type Fields, isFields } from "./fields.ts";
import { decode } from "./files/text.ts";
import { charactersIn, memoryShare, PART } from "./history/size.ts";
import { parseJson, stringifyJson } from "./json.ts";

/** Text, or its UTF-8 in the chunks that it arrived in. */
export type Chunks = string | Buffer[];

/** The work between two pauses. A proxied call takes many turns of the event loop, and waits for this much in each. */
const STEP = PART / 4;
const LONG_STRING = 1024;
/** Up to the opening quote of a string that is long, or that goes on in the next part. */
const OUTLINE = new RegExp(String.raw`(?:[^"]+|"(?:[^"\\]|\\.){0,${LONG_STRING}}")*`, "y");
/** Up to a string's closing quote, or to an escape that is not whole. */
const CONTENT = /(?:[^"\\]+|\\u[^"\\]{4}|\\[^u])*/y;
const LONGEST_ESCAPE = 6;
/** Joining a string of this length takes a few milliseconds, and a proxied call gets through in such a pause. */
const [HUGE_STRING, PAUSE_MS] = [2 ** 22, 5];

export const lengthOf = (chunks: { length: number }[]): number => chunks.reduce((sum, { length }) => sum + length, 0);

/** Gives the items in parts, and lets other work go on whenever a step's worth has been given. */
export async function* inParts<T extends string | Buffer>(items: T[]): AsyncGenerator<T> {
  let given = 0;
  for (const item of items) {
    for (let at = 0; at < item.length; at += STEP) {
      if (given >= STEP) given = await setImmediate(0);
      const part = typeof item === "string" ? item.slice(at, at + STEP) : item.subarray(at, at + STEP);
      given += part.length;
      yield part as T;
    }
  }
}

function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? "";
}

async function outlineOf(chunks: (string | Buffer)[], mark: string) {
  const decoder = new TextDecoder();
  // Three characters, `{},`, take over sixty bytes once they are parsed.
  const longestOutline = memoryShare(1 / 40);
  const strings: string[] = [];
  let [outline, unread] = ["", ""];
  /** The string that is being read. */
  let open: string | undefined;
  for await (const part of inParts(chunks)) {
    const text = unread + (typeof part === "string" ? part : decoder.decode(part, { stream: true }));
    for (let at = 0; ; at++) {
      const run = matchAt(open === undefined ? OUTLINE : CONTENT, text, at);
      if (open === undefined) outline += run;
      else open += JSON.parse(`"${run}"`);
      at += run.length;
      if (text[at] !== '"') {
        unread = text.slice(at);
        break;
      }
      // Only the length decides, so that keys which are equal are all marked, or none is.
      if (open !== undefined)
        outline += JSON.stringify(open.length > LONG_STRING ? mark + (strings.push(open) - 1) : open);
      open = open === undefined ? "" : undefined;
    }
    if (outline.length > longestOutline)
      throw new HardeError({
        code: "over-limit",
        message: "the JSON has more values than this process has memory for",
      });
    if (unread.length > LONGEST_ESCAPE) throw new SyntaxError("a string has a bad escape");
  }
  if (open !== undefined) throw new SyntaxError("a string has no end");
  return { outline: outline + decoder.decode(), strings };
}

/** V8 joins a string's parts in one go when it is first read. That gets a pause on either side, so no other stall adds to it. */
async function joinApart(text: string): Promise<void> {
  await sleep(PAUSE_MS);
  await sleep(PAUSE_MS, text.slice(0, PART));
}

/** Puts the strings in the place of their marks. It does not recurse, since the parser reads any depth. */
function filled(outline: unknown, mark: string, strings: string[]): unknown {
  const isMark = (text: string) => text.startsWith(mark);
  const unmarked = (text: string) => (isMark(text) ? (strings[Number(text.slice(mark.length))] as string) : text);
  const withKeys = (fields: Fields) =>
    Object.keys(fields).some(isMark)
      ? Object.fromEntries(Object.entries(fields).map(([key, item]) => [unmarked(key), item]))
      : fields;
  const root = { outline };
  const holders: object[] = strings.length > 0 ? [root] : [];
  while (holders.length > 0) {
    const holder = holders.pop() as Fields;
    for (const key of Array.isArray(holder) ? holder.keys() : Object.keys(holder)) {
      const item = holder[key];
      if (typeof item === "string") holder[key] = unmarked(item);
      else if (Array.isArray(item)) holders.push(item);
      else if (isFields(item)) {
        holder[key] = withKeys(item);
        holders.push(holder[key] as Fields);
      }
    }
  }
  return root.outline;
}

/** Gives what `parseJson` gives. It also refuses what would fill the heap. */
export async function readJson(chunks: Chunks): Promise<unknown> {
  if (typeof chunks === "string" && chunks.length <= PART) return parseJson(chunks);
  if (typeof chunks !== "string" && lengthOf(chunks) <= PART) return parseJson(decode(Buffer.concat(chunks)));
  const mark = randomUUID();
  const { outline, strings } = await outlineOf([chunks].flat(), mark);
  for (const text of strings) if (text.length > HUGE_STRING) await joinApart(text);
  return filled(parseJson(outline), mark, strings);
}

/** The UTF-8 of what `stringifyJson` gives, between `start` and `end`. */
export async function jsonChunks(value: unknown, start = "", end = ""): Promise<Buffer[]> {
  if (charactersIn(value) <= PART) return [Buffer.from(start + stringifyJson(value) + end)];
  const mark = randomUUID();
  const strings: string[] = [];
  const outline = stringifyJson(value, (text) => (text.length > LONG_STRING && strings.push(text) ? mark : text));
  const chunks: Buffer[] = [];
  let written = 0;
  for (const [index, between] of (start + outline + end).split(mark).entries()) {
    chunks.push(Buffer.from(between));
    const text = strings[index] ?? "";
    for (let at = 0, next = 0; at < text.length; at = next) {
      if (written >= STEP) written = await setImmediate(0);
      // The halves of a surrogate pair would each be escaped, which strict readers refuse.
      next = at + STEP + Number(Number(text.codePointAt(at + STEP - 1)) > 0xffff);
      const chunk = Buffer.from(JSON.stringify(text.slice(at, next))).subarray(1, -1);
      chunks.push(chunk);
      written += chunk.length;
    }
  }
  return chunks;
}
