import { statSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { lock } from "proper-lockfile";
import { HardeError } from "../../runtime/errors.ts";
import { save } from "../save.ts";
import { readDirectory } from "../sources/directory.ts";
import { TIMESTAMP } from "../tuf/layout.ts";
import type { Destination, Files } from "./destination.ts";

/** A killed publisher's lock lapses after `stale`, and the retries outlast that. */
const LOCK = { stale: 5000, retries: { retries: 120, factor: 1, minTimeout: 250 } };

export const toDirectory =
  (directory: string): Destination =>
  async () => {
    if (statSync(directory, { throwIfNoEntry: false })?.isFile()) {
      throw new HardeError({ code: "bad-destination", file: directory, message: "this is a file, not a directory" });
    }
    const read = readDirectory(directory);
    const seen = await read(TIMESTAMP, Infinity);

    async function write(files: Files): Promise<boolean> {
      await mkdir(directory, { recursive: true });
      const unlock = await lock(directory, { ...LOCK, lockfilePath: join(directory, ".lock") });
      try {
        if (!isDeepStrictEqual(await read(TIMESTAMP, Infinity), seen)) return false;
        for (const [path, content] of files) {
          await (content ? save(join(directory, path), content) : rm(join(directory, path), { force: true }));
        }
        return true;
      } finally {
        await unlock();
      }
    }

    return { read: async (path, limit) => (path === TIMESTAMP ? seen : read(path, limit)), write };
  };
