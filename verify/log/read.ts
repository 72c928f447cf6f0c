/** Reads the lines that a guard appends, to a log or to a captured conversation. */
import { createReadStream, existsSync } from "node:fs";
import { HardeError, messageOf } from "../../runtime/errors.ts";
import type { Format } from "../../runtime/files/format.ts";
import { validate } from "../../runtime/files/validate.ts";
import { type CapturedEntry, format as captureFormat } from "../../runtime/generated/capture.ts";
import { format as recordFormat } from "../../runtime/generated/log.ts";
import { format as markFormat } from "../../runtime/generated/mark.ts";
import { format as rotationFormat } from "../../runtime/generated/rotation.ts";
import { captureFile } from "../../runtime/log/capture.ts";
import { liveFile } from "../../runtime/log/rotate.ts";
import type { LogMark, LogRecord, LogRotation } from "../../runtime/log/types.ts";
import { readLines } from "../evaluation/lines.ts";
import type { Line } from "../evaluation/types.ts";

export type Warn = (message: string) => void;
export type LogLine = LogRecord | LogMark | LogRotation;

/** A line that a crash or a full disk cut short is skipped. Any other that cannot be read is an error. */
function parse<T>({ file, line, json }: Line, formatOf: (value: T) => Format<unknown>, warn: Warn): T | undefined {
  const refusal = (code: string, cause: string, fix?: string) =>
    new HardeError({ code, file, line, message: `this is no line of a decision log: ${cause}`, fix });
  let value: T;
  try {
    value = JSON.parse(json);
  } catch (error) {
    if (!'{"format":1,'.startsWith(json.slice(0, 12))) throw refusal("bad-syntax", messageOf(error));
    warn(`${file}:${line} was cut short, and is skipped`);
    return undefined;
  }
  const [flaw] = validate(formatOf(value), value);
  if (flaw) throw refusal(flaw.code, flaw.message, flaw.fix);
  return value;
}

function formatOf(line: LogLine): Format<unknown> {
  if (line?.event === "mark") return markFormat;
  return line?.event === "rotation" ? rotationFormat : recordFormat;
}

export const parseLogLine = (line: Line, warn: Warn): LogLine | undefined => parse(line, formatOf, warn);

/** A session's captured conversation, if there is one. A rotated log shares the capture of its live file. */
export const findCapture = (log: string, session: string): string | undefined =>
  [log, liveFile(log)].map((file) => captureFile(file, session)).find(existsSync);

export async function* readCapture(file: string | undefined, warn: Warn): AsyncGenerator<CapturedEntry> {
  for await (const line of file ? readLines(file, createReadStream(file)) : []) {
    const entry = parse<CapturedEntry>(line, () => captureFormat, warn);
    if (entry) yield entry;
  }
}
