import { randomUUID } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeInPlace } from "../files/write.ts";

/** The key behind the stand-ins, made at first use in a directory that only its owner reads and git ignores. */
export function standInKey(directory: string): string {
  const file = join(directory, "key");
  if (!existsSync(file)) {
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    writeInPlace(join(directory, ".gitignore"), "*\n", { mode: 0o600 });
    const draft = `${file}.${randomUUID()}`;
    writeInPlace(draft, randomUUID(), { mode: 0o600 });
    try {
      // Of processes that start together one wins, and none reads half a key.
      linkSync(draft, file);
    } catch (error) {
      if (!existsSync(file)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(file, "utf8");
}

/** One key for a repository, so that a value gets the same stand-in in each import and each search. */
export const importKey = (root: string): string => standInKey(join(root, ".harde/import"));
