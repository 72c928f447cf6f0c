import { hash } from "node:crypto";
import {
  closeSync,
  createReadStream,
  existsSync,
  fstatSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { HardeError, messageOf } from "../errors.ts";
import { LineSplitter } from "../files/lines.ts";
import { unwritable } from "../files/write.ts";
import { inParts, jsonChunks, readJson } from "../json-parts.ts";
import type { Entry, SessionStore } from "./types.ts";

async function load(file: string): Promise<Entry[]> {
  if (!existsSync(file)) return [];
  const [stream, lines] = [createReadStream(file), new LineSplitter()];
  const entries: Entry[] = [];
  let line = 0;
  for await (const chunk of stream) {
    for (const event of lines.take(chunk)) {
      line++;
      try {
        for (const entry of (await readJson(event)) as Entry[]) entries.push(entry);
      } catch (error) {
        const message = `the saved session is damaged: ${messageOf(error)}`;
        throw new HardeError({ code: "bad-session", file, line, message });
      }
    }
  }
  // A line with no end was being written when its process died, so its event was never answered.
  if (lines.pending > 0) truncateSync(file, stream.bytesRead - lines.pending);
  return entries;
}

async function append(file: string, entries: Entry[]): Promise<void> {
  const chunks = await jsonChunks(entries, "", "\n");
  const descriptor = openSync(file, "a", 0o600);
  const { size } = fstatSync(descriptor);
  try {
    for await (const part of inParts(chunks)) writeFileSync(descriptor, part);
  } catch (error) {
    // A full disk leaves half a line, onto which the next event would be written.
    ftruncateSync(descriptor, size);
    throw error;
  } finally {
    closeSync(descriptor);
  }
}

/** By file: the last of the reads and writes under way. A load would take a line that is being written for a torn one. */
const underWay = new Map<string, Promise<unknown>>();

function inTurn<T>(file: string, work: () => Promise<T>): Promise<T> {
  const done = (underWay.get(file)?.then(work, work) ?? work()).finally(() => {
    if (underWay.get(file) === done) underWay.delete(file);
  });
  underWay.set(file, done);
  return done;
}

/** Keeps each session in a file that only its owner can read, one event a line. */
export function directoryStore(directory: string): SessionStore {
  const root = resolve(directory);
  mkdirSync(root, { recursive: true, mode: 0o700 });
  const fileOf = (id: string) => join(root, `${hash("sha256", id)}.jsonl`);
  return {
    async load(id) {
      const file = fileOf(id);
      return inTurn(file, () => load(file));
    },
    async append(id, entries) {
      const file = fileOf(id);
      await inTurn(file, () => append(file, entries)).catch((error) => Promise.reject(unwritable(file, error)));
    },
  };
}
