import { appendFileSync, closeSync, fstatSync, openSync } from "node:fs";
import { open } from "node:fs/promises";
import { unwritable } from "../files/write.ts";
import { lengthOf } from "../json-parts.ts";

/** The files whose last write failed. */
const torn = new Set<string>();

export const lineOf = (value: object): string => `${JSON.stringify(value)}\n`;

/**
 * One write in append mode, so that processes cannot mix their lines. The file is opened anew each time, so that it can
 * be rotated. Gives its size afterwards.
 */
export function append(file: string, lines: string | Buffer): number {
  try {
    const descriptor = openSync(file, "a", 0o600);
    try {
      // A full disk leaves half a line, which must not take the next one with it.
      appendFileSync(descriptor, torn.has(file) && typeof lines === "string" ? `\n${lines}` : lines);
      torn.delete(file);
      return fstatSync(descriptor).size;
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    torn.add(file);
    throw unwritable(file, error, "the log");
  }
}

/** The same for one long line, which is written off this thread. */
export async function appendChunks(file: string, line: Buffer[]): Promise<void> {
  const chunks = torn.has(file) ? [Buffer.from("\n"), ...line] : line;
  try {
    const handle = await open(file, "a", 0o600);
    const { bytesWritten } = await handle.writev(chunks).finally(() => handle.close());
    if (bytesWritten < lengthOf(chunks)) throw new Error("only a part of the line was written");
    torn.delete(file);
  } catch (error) {
    torn.add(file);
    throw unwritable(file, error, "the log");
  }
}
