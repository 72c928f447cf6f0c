import { existsSync } from "node:fs";
import { readFile, rmdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { applyEdits, type Edits } from "./save.ts";

export interface Writer {
  write(edits: Edits): Promise<void>;
  /** Puts every file that was written back as it was. */
  undo(): Promise<void>;
}

function missingFolders(file: string): string[] {
  const folder = dirname(file);
  return existsSync(folder) ? [] : [...missingFolders(folder), folder];
}

export function workTreeWriter(root: string): Writer {
  const before = new Map<string, string | null>();
  const folders = new Set<string>();
  return {
    async write(edits) {
      for (const path of Object.keys(edits).filter((path) => !before.has(path))) {
        const file = join(root, path);
        before.set(path, existsSync(file) ? await readFile(file, "utf8") : null);
        for (const folder of missingFolders(file)) folders.add(folder);
      }
      await applyEdits(root, edits);
    },
    async undo() {
      await applyEdits(root, Object.fromEntries(before));
      // A folder that somebody has put a file in meanwhile stays.
      for (const folder of [...folders].reverse()) await rmdir(folder).catch(() => {});
    },
  };
}
