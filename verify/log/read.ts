import { createReadStream, existsSync } from "node:fs";
import { HardeError, messageOf } from "../../runtime/errors.ts";
import type { Format } from "../../runtime/files/format.ts";
import { validate } from "../../runtime/files/validate.ts";
import { format as recordFormat } from "../../runtime/generated/log.ts";
import { format as markFormat } from "../../runtime/generated/mark.ts";
import type { LogMark, LogRecord } from "../../runtime/log/types.ts";
import { readLines } from "../evaluation/lines.ts";

export type Warn = (message: string) => void;

/** The lines of a file that a guard appends to. One that a crash or a full disk cut short is skipped. */
export async function* readAppended<T>(file: string, formatOf: (value: T) => Format<unknown>, warn: Warn) {
  for await (const { line, json } of readLines(file, createReadStream(file))) {
    let value: T;
    try {
      value = JSON.parse(json);
    } catch (error) {
      const message = `this is no line of a decision log: ${messageOf(error)}`;
      if (!'{"format":1,'.startsWith(json.slice(0, 12)))
        throw new HardeError({ code: "bad-syntax", file, line, message });
      warn(`${file}:${line} was cut short, and is skipped`);
      continue;
    }
    const [flaw] = validate(formatOf(value), value);
    if (flaw)
      throw new HardeError({ ...flaw, file, line, message: `this is no line of a decision log: ${flaw.message}` });
    yield value;
  }
}

export function readLog(file: string, warn: Warn): AsyncGenerator<LogRecord | LogMark> {
  if (!existsSync(file)) {
    const fix = `Name the file, or start the guard with --log ${file} or openGuard({ log }).`;
    throw new HardeError({ code: "no-log", file, message: "there is no decision log here", fix });
  }
  return readAppended<LogRecord | LogMark>(file, (line) => (line?.event === "mark" ? markFormat : recordFormat), warn);
}

/** The marks that stand, by their records' ids. */
export async function readMarks(file: string): Promise<Map<string, LogMark>> {
  const marks = new Map<string, LogMark>();
  for await (const line of readLog(file, () => {})) {
    if (line.event !== "mark") continue;
    if (line.as === "none") marks.delete(line.of);
    else marks.set(line.of, line);
  }
  return marks;
}

/** Whether the guard stepped in, or would have. */
export const intervened = ({ event, verdict, wouldBe }: LogRecord): boolean =>
  event !== "approval" && (verdict !== "allow" || wouldBe !== undefined);
