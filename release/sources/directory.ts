import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { HardeError } from "../../runtime/errors.ts";
import type { Read } from "../tuf/layout.ts";

export const tooLong = (file: string, limit: number) =>
  new HardeError({ code: "too-long", file, message: `it goes on past the ${limit} bytes that it may have` });

export const readDirectory =
  (directory: string): Read =>
  async (path, limit) => {
    const file = join(directory, path);
    const found = statSync(file, { throwIfNoEntry: false });
    // A device or a pipe has no end.
    if (found && (!found.isFile() || found.size > limit)) throw tooLong(file, limit);
    return found && readFileSync(file);
  };
