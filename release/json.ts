import { readFileSync } from "node:fs";
import { HardeError, messageOf } from "../runtime/errors.ts";
import { decode } from "../runtime/files/text.ts";
import type { ReleaseRecord } from "../runtime/generated/release.ts";

/** JSON that this tool wrote. It skips the schema validator, which takes longer to load than a release does. */
export function readJson<T>(file: string, code: string, fix?: string): T {
  try {
    return JSON.parse(decode(readFileSync(file)));
  } catch (error) {
    const reason = error instanceof SyntaxError ? "it is not JSON" : messageOf(error);
    throw new HardeError({ code, file, message: `this cannot be read: ${reason}`, fix });
  }
}

export function checkFormat<T extends { format: 1 }>(value: T, what: string): T {
  if (value?.format === 1) return value;
  const message = `${what} is not in a format that this version reads`;
  throw new HardeError({ code: "unknown-format", message, fix: "Check that it is the right file, or upgrade harde." });
}

export const parseRecord = (content: Uint8Array): ReleaseRecord =>
  checkFormat(JSON.parse(decode(content)), "the release's record");

export const jsonText = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
