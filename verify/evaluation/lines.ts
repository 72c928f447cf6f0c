import { pipeline, type Readable } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import { createGunzip } from "node:zlib";
import { HardeError, messageOf } from "../../runtime/errors.ts";
import type { Line } from "./types.ts";

const MAX_LINE = 128 * 2 ** 20;
export const CHUNK = 2 ** 20;

/** Streams a JSON Lines file. `readline` would also break at U+2028, which JSON strings may hold. */
export async function* readLines(file: string, bytes: Readable): AsyncGenerator<Line> {
  const chunks = /\.gz$/i.test(file) ? pipeline(bytes, createGunzip({ chunkSize: CHUNK }), () => {}) : bytes;
  const decoder = new StringDecoder();
  let line = 1;
  let pending = "";
  try {
    for await (const chunk of chunks) {
      let start = 0;
      for (let end = chunk.indexOf(10); end >= 0; end = chunk.indexOf(10, start)) {
        // Trimming also drops a byte order mark and a carriage return.
        const json = (pending + decoder.end(chunk.subarray(start, end))).trim();
        if (json) yield { file, line, json };
        [line, pending, start] = [line + 1, "", end + 1];
      }
      pending += decoder.write(chunk.subarray(start));
      if (pending.length > MAX_LINE) throw new Error("this line is over the limit of 128 MiB");
    }
  } catch (error) {
    throw new HardeError({ code: "unreadable", file, line, message: `cannot read it: ${messageOf(error)}` });
  }
  const json = (pending + decoder.end()).trim();
  if (json) yield { file, line, json };
}
