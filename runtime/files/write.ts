import { type WriteFileOptions, writeFileSync } from "node:fs";
import type { Options } from "write-file-atomic";
import { HardeError, messageOf } from "../errors.ts";

/** Node's error for a write that fails once the file is open, as on a full disk, does not say which file it was. */
export function unwritable(file: string, cause: unknown, what = "it"): HardeError {
  const fix = /^(?:ENOSPC|EDQUOT)/.test(messageOf(cause)) ? "Free some space on its disk." : undefined;
  const message = `cannot write ${what}: ${messageOf(cause)}`;
  return new HardeError({ code: "unwritable", file, message, fix }, { cause });
}

/** Writes in place. The flag `a` appends, and `wx` refuses a file that is there. */
export function writeInPlace(file: string, content: string | Uint8Array, options?: WriteFileOptions): void {
  try {
    writeFileSync(file, content, options);
  } catch (error) {
    throw unwritable(file, error);
  }
}

/** Replaces a file in one step, so that a failure leaves what was there. */
export async function writeAtomically(file: string, content: string | Buffer, options: Options = {}): Promise<void> {
  const { default: write } = await import("write-file-atomic");
  await write(file, content, options).catch((error) => {
    throw unwritable(file, error);
  });
}
