import { gzipSync } from "node:zlib";
import { usage } from "../../runtime/errors.ts";
import { append, lineOf } from "../../runtime/log/append.ts";
import type { LogMark, LogRecord } from "../../runtime/log/types.ts";
import { mistakeOf } from "./outcome.ts";
import { isPacked } from "./part.ts";
import { findCapture, readCapture } from "./read.ts";
import type { LogTable } from "./table.ts";

export interface Marking {
  record: LogRecord;
  mark: LogMark;
  /** Whether its conversation is there to import. */
  captured: boolean;
}

export async function isCaptured(log: string, { id, session }: LogRecord): Promise<boolean> {
  for await (const { record } of readCapture(findCapture(log, session), () => {})) if (record === id) return true;
  return false;
}

/** The mark goes into the file that holds the record, so that the two are rotated, copied and deleted together. */
export async function markRecord(table: LogTable, id: string, as: LogMark["as"] | "wrong", note?: string) {
  const row = table.find(id);
  const [{ mark: _, ...record }, file] = [table.recordAt(row), table.fileAt(row)];
  const kind = as === "wrong" ? mistakeOf(record) : as;
  if (kind === "harmful" && record.event !== "call") {
    const fix = `Mark the call that did the harm: \`skills log --session\` lists a conversation's calls.`;
    throw usage(`${record.id} is no call`, fix);
  }
  const mark: LogMark = { format: 1, time: new Date().toISOString(), event: "mark", of: record.id, as: kind, note };
  // The file may end in half a line. Gzip files can be joined end to end.
  const line = `\n${lineOf(mark)}`;
  append(file, isPacked(file) ? gzipSync(line) : line);
  return { record, mark, captured: await isCaptured(file, record) } satisfies Marking;
}
