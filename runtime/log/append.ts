import { appendFileSync, closeSync, fstatSync, openSync } from "node:fs";
import { unwritable } from "../files/write.ts";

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
