/** A journal holds what an agent read, secrets included, so it is kept no longer than it is of use. */
import { createReadStream } from "node:fs";
import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { hookHome } from "./relay.ts";
import type { Client } from "./types.ts";

const KEPT_MS = 30 * 86_400_000;

export const journalDirectory = (): string => join(hookHome(), "sessions");

async function deleteWhere(isDue: (file: string) => Promise<boolean>): Promise<number> {
  let deleted = 0;
  for (const name of await readdir(journalDirectory()).catch(() => [])) {
    const file = join(journalDirectory(), name);
    if (!(await isDue(file).catch((error) => (error.code === "ENOENT" ? false : Promise.reject(error))))) continue;
    await rm(file, { force: true });
    deleted += 1;
  }
  return deleted;
}

export const deleteOldJournals = (): Promise<number> =>
  deleteWhere(async (file) => Date.now() - (await stat(file)).mtimeMs > KEPT_MS);

/** A journal's first entry has its session's id, which starts with the client's name. */
export const deleteJournalsOf = ({ name }: Client): Promise<number> =>
  deleteWhere(async (file) =>
    (await createReadStream(file, { end: 200 }).toArray()).join("").includes(`"id":"${name}-`),
  );
