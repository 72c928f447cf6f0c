import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Root } from "@tufjs/models";
import { HardeError, messageOf } from "../../runtime/errors.ts";
import { sha256 } from "../archive.ts";
import { save } from "../save.ts";
import { readDirectory } from "../sources/directory.ts";
import { FIELD, type Read } from "../tuf/layout.ts";
import { type Verified, verifyReceipt } from "../tuf/verify.ts";

export const DEFAULT_CACHE = ".harde/releases";

export interface Cache {
  /** The newest metadata in it, verified again. */
  load(): Promise<Verified | undefined>;
  keep(verified: Verified): Promise<void>;
  read: Read;
  write(path: string, content: Uint8Array): Promise<void>;
  damaged(cause: unknown): HardeError;
}

/** Sorts newer metadata later. The root comes first, since a new key may start its timestamps lower. */
export const rankOf = ({ root, timestamp, receipt }: Verified): string =>
  [root.version, timestamp.version, Object.keys(receipt.laterRoots).length, Date.parse(receipt.accepted)]
    .map((number) => String(number).padStart(16, "0"))
    .join("-");

/**
 * Needs no lock, so a killed process blocks no other: each file is written whole, under a name that holds its rank
 * or its hash, and a slow writer cannot put older metadata in the place of newer.
 */
export function openCache(base: string, root: string, signed: Root): Cache {
  // Named for the publisher, so that switching to a mirror or a newer root does not lose the protection against
  // replays.
  const directory = resolve(base, sha256(JSON.stringify(signed.unrecognizedFields[FIELD] ?? root)).slice(0, 16));
  const receipts = () =>
    (existsSync(directory) ? readdirSync(directory) : []).filter((name) => /^[\d-]+\.json$/.test(name)).sort();
  const broken = new Set<string>();

  const damaged = (cause: unknown) => {
    const message = `the cache is damaged: ${messageOf(cause).split("\n")[0]}`;
    return new HardeError({ code: "bad-cache", file: directory, message, fix: "A pull repairs it." }, { cause });
  };

  async function load(): Promise<Verified | undefined> {
    const name = receipts().at(-1);
    if (!name) return undefined;
    try {
      const verified = await verifyReceipt(root, JSON.parse(readFileSync(join(directory, name), "utf8")));
      // The rank repeats the time of acceptance, which no signature covers.
      if (!name.endsWith(`${Date.parse(verified.receipt.accepted)}.json`)) throw new Error("its date has changed");
      return verified;
    } catch (error) {
      if (receipts().at(-1) !== name) return load();
      broken.add(name);
      // The root that was given has since replaced the key that signed it.
      if (Number.parseInt(name, 10) < signed.version) return undefined;
      throw damaged(error);
    }
  }

  async function keep(verified: Verified): Promise<void> {
    const kept = `${rankOf(verified)}.json`;
    await save(join(directory, kept), JSON.stringify(verified.receipt));
    for (const name of receipts()) {
      if (name < kept || (name !== kept && broken.has(name))) rmSync(join(directory, name), { force: true });
    }
  }

  const write = (path: string, content: Uint8Array) => save(join(directory, path), content);
  return { load, keep, read: readDirectory(directory), write, damaged };
}
