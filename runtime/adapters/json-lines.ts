import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { parseJson } from "../json.ts";

/** `row` is missing if the line is not JSON. */
export interface Line {
  text: string;
  row?: unknown;
}

const NEWLINE = 0x0a;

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
    let pieces: Buffer[] = [];
    for await (const chunk of createReadStream(file, { start: offset }) as AsyncIterable<Buffer>) {
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        const bytes = Buffer.concat([...pieces, chunk.subarray(start, end)]);
        const line = lineOf(bytes);
        if (line.text) yield line;
        offset += bytes.length + 1;
        [pieces, start] = [[], end + 1];
      }
      pieces.push(chunk.subarray(start));
    }
    const rest = Buffer.concat(pieces);
    const last = lineOf(rest);
    // A last line that does not parse is still being written.
    if (last.row === undefined) return;
    yield last;
    offset += rest.length;
  };
}
