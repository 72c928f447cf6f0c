import { createReadStream } from "node:fs";
import { HardeError, messageOf } from "../../runtime/errors.ts";
import { checkNesting } from "../../runtime/guard/limits.ts";
import { readLines } from "../evaluation/lines.ts";
import type { Line } from "../evaluation/types.ts";
import type { Warn } from "../log/read.ts";
import type { Document } from "./types.ts";

const LONGEST_DOCUMENT = 256 * 2 ** 20;

function parse({ file, line, json }: Line): Document[] | HardeError {
  try {
    const value = JSON.parse(json);
    checkNesting(value, "it");
    return [value].flat().map((item) => ({ file, line, value: item, listed: Array.isArray(value) }));
  } catch (error) {
    const fix = "Give JSON or JSON Lines, in UTF-8.";
    return new HardeError({ code: "bad-syntax", file, line, message: `cannot read it: ${messageOf(error)}`, fix });
  }
}

/** The values of a JSON Lines file, or of one JSON document. A list gives its items. */
export async function* readDocuments(file: string, warn: Warn): AsyncGenerator<Document> {
  let [linewise, whole] = [false, ""];
  let broken: HardeError | undefined;
  for await (const line of readLines(file, createReadStream(file))) {
    // Shared transcripts open with a comment on where they came from.
    if (line.json.startsWith("//")) continue;
    if (broken) throw broken;
    const parsed = whole ? undefined : parse(line);
    if (Array.isArray(parsed)) {
      linewise = true;
      yield* parsed;
    } else if (linewise) broken = parsed;
    else whole += `${line.json}\n`;
    if (whole.length > LONGEST_DOCUMENT)
      throw new HardeError({ code: "too-large", file, message: "it is over 256 MiB", fix: "Write it as JSON Lines." });
  }
  if (broken) warn(`${file}:${broken.problems[0]?.line} is skipped: the last line is not whole`);
  const parsed = whole ? parse({ file, json: whole }) : [];
  if (!Array.isArray(parsed)) throw parsed;
  yield* parsed;
}

export async function allDocuments(files: string[], warn: Warn): Promise<Document[]> {
  const documents: Document[] = [];
  for (const file of files) for await (const document of readDocuments(file, warn)) documents.push(document);
  return documents;
}

export const placeOf = ({ file, line }: Document): string => (line ? `${file}:${line}` : file);

export const misshapen = ({ file, line }: Document, message: string, fix?: string): HardeError =>
  new HardeError({ code: "bad-import", file, line, message, fix });

export function grouped<T>(items: T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
