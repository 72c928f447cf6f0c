import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { LineSplitter } from "../files/lines.ts";
import { parseJson } from "../json.ts";

/** `row` is missing if the line is not JSON. */
export interface Line {
  text: string;
  row?: unknown;
}

function lineOf(bytes: Buffer): Line {
  const text = bytes.toString().trim();
  try {
    return { text, row: parseJson(text) };
  } catch {
    return { text };
  }
}

/** Gives a function that yields the lines which a JSON Lines file has gained. A line whose reader throws comes again. */
export function followLines(file: string): () => AsyncGenerator<Line> {
  let offset = 0;
  return async function* () {
    const stats = await stat(file).catch((error) => (error.code === "ENOENT" ? undefined : Promise.reject(error)));
    if (!stats?.isFile() || stats.size === offset) return;
    if (stats.size < offset) offset = 0;
    const lines = new LineSplitter();
    for await (const chunk of createReadStream(file, { start: offset })) {
      for (const chunks of lines.take(chunk)) {
        const bytes = Buffer.concat(chunks);
        const line = lineOf(bytes);
        if (line.text) yield line;
        offset += bytes.length + 1;
      }
    }
    const rest = Buffer.concat(lines.rest);
    const last = lineOf(rest);
    // A last line that does not parse is still being written.
    if (last.row === undefined) return;
    yield last;
    offset += rest.length;
  };
}
