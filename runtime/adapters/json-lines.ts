import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { LineSplitter } from "../files/lines.ts";
import { lengthOf, readJson } from "../json-parts.ts";

/** `row` is missing if the line is not JSON. */
export interface Line {
  text(): string;
  row: unknown;
}

const lineOf = async (chunks: Buffer[]): Promise<Line> => ({
  text: () => Buffer.concat(chunks).toString().trim(),
  row: await readJson(chunks).catch(() => undefined),
});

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
        const line = await lineOf(chunks);
        if (line.row !== undefined || line.text()) yield line;
        offset += lengthOf(chunks) + 1;
      }
    }
    const last = await lineOf(lines.rest);
    // A last line that does not parse is still being written.
    if (last.row === undefined) return;
    yield last;
    offset += lines.pending;
  };
}
