import { hash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync, statSync, truncateSync } from "node:fs";
import { join, resolve } from "node:path";
import { HardeError, messageOf } from "../errors.ts";
import { unwritable } from "../files/write.ts";
import { jsonBytes } from "./json-bytes.ts";
import type { Entry, SessionStore } from "./types.ts";

/** Keeps each session in a file that only its owner can read, one event a line. */
export function directoryStore(directory: string): SessionStore {
  const root = resolve(directory);
  mkdirSync(root, { recursive: true, mode: 0o700 });
  const fileOf = (id: string) => join(root, `${hash("sha256", id)}.jsonl`);
  return {
    async load(id) {
      const file = fileOf(id);
      if (!existsSync(file)) return [];
      const content = readFileSync(file);
      const entries: Entry[] = [];
      let start = 0;
      for (let line = 1, end = content.indexOf("\n"); end >= 0; line++, end = content.indexOf("\n", start)) {
        try {
          for (const entry of JSON.parse(content.toString("utf8", start, end))) entries.push(entry);
        } catch (error) {
          throw new HardeError({
            code: "bad-session",
            file,
            line,
            message: `the saved session is damaged: ${messageOf(error)}`,
          });
        }
        start = end + 1;
      }
      // A line with no end was being written when its process died, so its event was never answered.
      if (start < content.length) truncateSync(file, start);
      return entries;
    },
    async append(id, entries) {
      const file = fileOf(id);
      const line = await jsonBytes(entries, "\n");
      const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
      try {
        appendFileSync(file, line, { mode: 0o600 });
      } catch (error) {
        // A full disk leaves half a line, onto which the next event would be written.
        if (existsSync(file)) truncateSync(file, size);
        throw unwritable(file, error);
      }
    },
  };
}
