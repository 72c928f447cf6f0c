import { lstatSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { writeInPlace } from "../../../runtime/files/write.ts";
import type { Files } from "./scaffold.ts";

/** Writes the files that are not there yet, and touches no other. */
export function writeNew(root: string, files: Files): { created: string[]; kept: string[] } {
  const paths = Object.keys(files);
  const kept = paths.filter((path) => lstatSync(join(root, path), { throwIfNoEntry: false }));
  const created = paths.filter((path) => !kept.includes(path));
  for (const path of created) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeInPlace(join(root, path), files[path] ?? "", { flag: "wx" });
  }
  return { created, kept };
}
