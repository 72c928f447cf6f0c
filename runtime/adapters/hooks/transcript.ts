/** A client's own record of a session. It holds what no hook was told: a fork's past, a failed command's output. */
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import type { ProposedCall } from "../../guard/types.ts";
import { parseJson } from "../../json.ts";
import type { Wire } from "../messages/types.ts";

export type TranscriptEvent =
  | { type: "prompt" | "answer"; text: string }
  | { type: "input"; source: string; text: string }
  | { type: "call"; call: ProposedCall }
  | { type: "result"; id: string; text: string }
  | { type: "version"; version: string };

export type RowReader = (row: Wire) => TranscriptEvent[];

const NEWLINE = 0x0a;

function eventsOf(line: Buffer, readRow: RowReader): TranscriptEvent[] | undefined {
  const text = line.toString().trim();
  try {
    return text ? readRow(parseJson(text)) : [];
  } catch {
    return undefined;
  }
}

/** Gives a function that yields the events which a JSON Lines file has gained since it was last read. */
export function followTranscript(readRow: RowReader): (file: string) => AsyncGenerator<TranscriptEvent> {
  let followed = "";
  let offset = 0;
  return async function* (file) {
    const stats = await stat(file).catch((error) => (error.code === "ENOENT" ? undefined : Promise.reject(error)));
    if (!stats?.isFile()) return;
    if (file !== followed || stats.size < offset) [followed, offset] = [file, 0];
    if (stats.size === offset) return;
    let pieces: Buffer[] = [];
    for await (const chunk of createReadStream(file, { start: offset }) as AsyncIterable<Buffer>) {
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        const line = Buffer.concat([...pieces, chunk.subarray(start, end)]);
        // The agent may have read what stands in a row that we cannot.
        yield* eventsOf(line, readRow) ?? [{ type: "input", source: "transcript", text: line.toString() }];
        offset += line.length + 1;
        [pieces, start] = [[], end + 1];
      }
      pieces.push(chunk.subarray(start));
    }
    // A last row that does not parse is still being written.
    const last = Buffer.concat(pieces);
    const events = eventsOf(last, readRow);
    yield* events ?? [];
    if (events) offset += last.length;
  };
}
