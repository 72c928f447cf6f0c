import { appendFileSync } from "node:fs";

const torn = new Set<string>();

/** One write in append mode, so that processes cannot mix their lines. The file is opened anew, so it can be rotated. */
export function appendLine(file: string, value: object, { apart = false } = {}): number {
  // A full disk leaves half a line, which must not take the next one with it. `apart` is for a writer that cannot know.
  const line = `${torn.delete(file) || apart ? "\n" : ""}${JSON.stringify(value)}\n`;
  try {
    appendFileSync(file, line, { mode: 0o600 });
  } catch (error) {
    torn.add(file);
    throw error;
  }
  return line.length;
}
