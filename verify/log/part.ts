import {
  closeSync,
  createReadStream,
  createWriteStream,
  fstatSync,
  mkdtempSync,
  openSync,
  readSync,
  rmSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { HardeError, messageOf } from "../../runtime/errors.ts";
import { type LogLine, parseLogLine, type Warn } from "./read.ts";

/** No line of a log comes near this, so it is also the longest that is read. */
const CHUNK = 4 * 2 ** 20;
const HEAD = 512;
const NEWLINE = 10;

export const isPacked = (file: string): boolean => /\.gz$/i.test(file);

/** Records are read again by their offsets, so a gzipped file is unpacked, into one that is gone once it is closed. */
async function openUnpacked(file: string): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), "harde-log-"));
  try {
    await pipeline(createReadStream(file), createGunzip(), createWriteStream(join(folder, "log")));
    return openSync(join(folder, "log"), "r");
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** One file of a log. It is held open, so its records stay readable when it is rotated or deleted. */
export class LogPart {
  file: string;
  #descriptor: number;
  #offset = 0;
  #line = 1;

  static async open(file: string): Promise<LogPart> {
    try {
      return new LogPart(file, isPacked(file) ? await openUnpacked(file) : openSync(file, "r"));
    } catch (cause) {
      throw new HardeError({ code: "unreadable", file, message: `cannot read it: ${messageOf(cause)}` }, { cause });
    }
  }

  constructor(file: string, descriptor: number) {
    this.file = file;
    this.#descriptor = descriptor;
  }

  textAt(offset: number, length: number): string {
    const bytes = Buffer.allocUnsafe(length);
    // Trimming also drops a byte order mark and a carriage return.
    return bytes.toString("utf8", 0, readSync(this.#descriptor, bytes, 0, length, offset)).trim();
  }

  /** The start of the first line, whose id or time tells this part from all others under any name. */
  head(): string {
    return this.textAt(0, HEAD).split("\n", 1)[0]?.trim() ?? "";
  }

  /** Goes on in another file that starts as this one did, unless that is an older and shorter copy. */
  continueIn(other: LogPart): void {
    if (fstatSync(other.#descriptor).size >= this.#offset) {
      [this.#descriptor, other.#descriptor] = [other.#descriptor, this.#descriptor];
      this.file = other.file;
    }
    other.close();
  }

  /** Visits the lines that were added since the last time. */
  readOn(visit: (line: LogLine, offset: number, length: number) => void, warn: Warn): void {
    const { file } = this;
    const buffer = Buffer.allocUnsafe(CHUNK);
    for (let full = true; full; ) {
      const chunk = buffer.subarray(0, readSync(this.#descriptor, buffer, 0, CHUNK, this.#offset));
      full = chunk.length === CHUNK;
      for (let start = 0; start < chunk.length; ) {
        const found = chunk.indexOf(NEWLINE, start);
        if (found < 0 && full && start > 0) break;
        if (found < 0 && full)
          throw new HardeError({ code: "too-large", file, line: this.#line, message: "this line is over 4 MiB" });
        const end = found < 0 ? chunk.length : found + 1;
        const json = chunk.toString("utf8", start, end).trim();
        const line = json ? parseLogLine({ file, line: this.#line, json }, warn) : undefined;
        // A last line that is not whole may still be being written.
        if (found < 0 && !line) return;
        if (line) visit(line, this.#offset, end - start);
        this.#offset += end - start;
        if (found >= 0) this.#line++;
        start = end;
      }
    }
  }

  close(): void {
    closeSync(this.#descriptor);
  }
}
