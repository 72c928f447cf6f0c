/**
 * Keeps a log within its size, with no lock. Each rotation renames the file to a name of its own, so processes that
 * rotate at the same moment overwrite nothing, and a line that is being written follows the file to its new name.
 */
import { randomUUID } from "node:crypto";
import { readdirSync, renameSync, statSync, unlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { unwritable } from "../files/write.ts";
import { append, lineOf } from "./append.ts";
import type { LogRotation } from "./types.ts";

/** A log at its limit is this many files, so a rotation deletes a small share of it. */
export const PARTS = 16;
/** The end of a rotated file's name: the time, which sorts, and a random tag. Other tools' files are never deleted. */
const OWN_SUFFIX = /^\.\d{8}-\d{9}-[\da-f]{8}$/;

/** The live file that a rotated one came from, by our naming or by logrotate's. */
export const liveFile = (file: string): string => file.replace(/(?:[.-]\d[\da-f-]*)?(?:\.gz)?$/, "");

const sizeOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

/** False when another process got there first. */
function attempt(file: string, change: () => void): boolean {
  try {
    change();
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return false;
    throw unwritable(file, error, "the log");
  }
}

/** Deletes the oldest rotated files past `bytes`. The newest always stays, however large it is. */
function deleteOldest(file: string, bytes: number): string[] {
  const [directory, live] = [dirname(file), basename(file)];
  const rotated = readdirSync(directory).filter(
    (name) => name.startsWith(live) && OWN_SUFFIX.test(name.slice(live.length)),
  );
  let total = 0;
  return rotated
    .sort()
    .reverse()
    .filter((name, age) => {
      const path = join(directory, name);
      total += sizeOf(path);
      return age > 0 && total > bytes && attempt(path, () => unlinkSync(path));
    });
}

/** Starts a new live file if this one is full. Gives the files that were deleted to make room. */
export function rotate(file: string, bytes: number): string[] {
  const time = new Date().toISOString();
  const name = `${file}.${time.replace(/[-:.Z]/g, "").replace("T", "-")}-${randomUUID().slice(0, 8)}`;
  if (sizeOf(file) < bytes / PARTS || !attempt(file, () => renameSync(file, name))) return [];
  const deleted = deleteOldest(file, bytes - bytes / PARTS);
  append(file, lineOf({ format: 1, time, event: "rotation", previous: basename(name), deleted } satisfies LogRotation));
  return deleted;
}
