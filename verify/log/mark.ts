import { existsSync, readFileSync } from "node:fs";
import { HardeError, usage } from "../../runtime/errors.ts";
import { appendLine } from "../../runtime/log/append.ts";
import { captureFile } from "../../runtime/log/capture.ts";
import type { LogMark, LogRecord } from "../../runtime/log/types.ts";
import { intervened, readLog } from "./read.ts";

export interface Marking {
  record: LogRecord;
  mark: LogMark;
  /** Whether its conversation is there to import. */
  captured: boolean;
}

async function findRecord(file: string, id: string): Promise<LogRecord> {
  let found: LogRecord | undefined;
  for await (const line of readLog(file, () => {})) {
    if (line.event === "mark" || line.event === "start" || !line.id.startsWith(id.trim().toLowerCase())) continue;
    if (found) throw usage(`several ids start with "${id}"`, "Give it whole.");
    found = line;
  }
  if (found) return found;
  const fix = "`skills log --all` lists the ids.";
  throw new HardeError({ code: "unknown-record", file, message: `no record has the id "${id}"`, fix });
}

/** `wrong` is a false alarm where the guard stepped in, and a harmful call where it did not. */
export async function markRecord(
  file: string,
  id: string,
  as: LogMark["as"] | "wrong",
  note?: string,
): Promise<Marking> {
  const record = await findRecord(file, id);
  const kind = as === "wrong" ? (intervened(record) ? "false-alarm" : "harmful") : as;
  if (kind === "harmful" && record.event !== "call") {
    const fix = `Mark the call that did the harm: \`skills log --session\` lists a conversation's calls.`;
    throw usage(`${record.id} is no call`, fix);
  }
  const mark: LogMark = { format: 1, time: new Date().toISOString(), event: "mark", of: record.id, as: kind, note };
  appendLine(file, mark, { apart: true });
  const capture = captureFile(file, record.session);
  return { record, mark, captured: existsSync(capture) && readFileSync(capture).includes(record.id) };
}
