import type { Root, TargetFile, Targets } from "@tufjs/models";
import { TrustedMetadataStore } from "tuf-js/dist/store.js";
import { HardeError } from "../../runtime/errors.ts";
import type { Catalog } from "../../runtime/generated/catalog.ts";
import type { Receipt } from "../../runtime/generated/receipt.ts";
import { ARCHIVE_LIMIT, sha256 } from "../archive.ts";
import { checkFormat } from "../json.ts";
import { FIELD, metadataPath, type Read, TIMESTAMP, targetPath } from "./layout.ts";
import { refusal } from "./refusal.ts";

export const SMALL_LIMIT = 2 ** 19;
const TARGETS_LIMIT = 2 ** 24;
const MAX_ROTATIONS = 1024;

export interface Verified {
  receipt: Receipt;
  root: Root;
  timestamp: { version: number; expires: string };
  targets: Targets;
  catalog: Catalog;
}

export interface VerifyOptions {
  /** The time at which nothing may have expired. */
  at: Date;
  /** What was accepted before. Nothing older than it will be. */
  floor?: Receipt | undefined;
  /** Told of each root as it is verified, so that a revocation holds even if the rest is refused. */
  onRoot?: ((path: string, text: string) => void) | undefined;
}

const missing = (file: string) =>
  new HardeError({
    code: "missing",
    file,
    message: "the source does not have this file",
    fix: "Check its address, that a release has been made, and the token if it is private.",
  });

/**
 * TUF's client workflow, for a download and a cached copy alike. It drives tuf-js's store itself, since tuf-js's
 * Updater needs a writable directory, writes to it in place, and can only verify as of now.
 */
export async function verifyMetadata(
  root: string,
  read: Read,
  { at, floor, onRoot }: VerifyOptions,
): Promise<Verified> {
  const store = new TrustedMetadataStore(Buffer.from(root));
  Object.assign(store, { referenceTime: at });
  const roots = [store.root.signed];
  const files: Receipt["files"] = {};
  const download = async (path: string, limit = SMALL_LIMIT) => {
    const content = await read(path, limit);
    return content && Buffer.from(content).toString();
  };
  const admit = <T>(path: string, text: string | undefined, update: (bytes: Buffer) => T): T => {
    if (text === undefined) throw missing(path);
    files[path] = text;
    try {
      return update(Buffer.from(text));
    } catch (error) {
      throw refusal(error, path, text, roots);
    }
  };

  while (roots.length <= MAX_ROTATIONS) {
    const path = metadataPath(store.root.signed.version + 1, "root");
    const text = floor?.files[path] ?? floor?.laterRoots[path] ?? (await download(path));
    if (text === undefined) break;
    roots.push(admit(path, text, (bytes) => store.updateRoot(bytes)).signed);
    onRoot?.(path, text);
  }

  const known = floor?.files[TIMESTAMP];
  try {
    if (known) store.updateTimestamp(Buffer.from(known));
  } catch {
    // An expired timestamp still sets the lowest version to accept. One by a revoked key does not, as a thief may have
    // signed it.
  }
  const latest = await download(TIMESTAMP);
  const unchanged = latest === known ? store.timestamp : undefined;
  const timestamp = admit(TIMESTAMP, latest, (bytes) => unchanged ?? store.updateTimestamp(bytes)).signed;
  const reuse = async (path: string, limit?: number) => (unchanged && floor?.files[path]) || download(path, limit);

  const snapshotPath = metadataPath(timestamp.snapshotMeta.version, "snapshot");
  const snapshot = admit(snapshotPath, await reuse(snapshotPath), (bytes) => store.updateSnapshot(bytes)).signed;

  const targetsPath = metadataPath(snapshot.meta["targets.json"]?.version ?? 0, "targets");
  const targets = admit(targetsPath, await reuse(targetsPath, TARGETS_LIMIT), (bytes) => {
    store.updateDelegatedTargets(bytes, "targets", "root");
    return store.targets?.signed as Targets;
  });

  const catalog = checkFormat(targets.unrecognizedFields[FIELD] as unknown as Catalog, "the list of releases");
  const receipt: Receipt = { format: 1, accepted: at.toISOString(), files, laterRoots: {} };
  return { receipt, root: store.root.signed, timestamp, targets, catalog };
}

/** Verifies stored metadata again, as of the time when it was accepted. */
export async function verifyReceipt(root: string, receipt: Receipt): Promise<Verified> {
  const { files, accepted } = checkFormat(receipt, "the stored metadata");
  const read: Read = async (path) => (files[path] === undefined ? undefined : Buffer.from(files[path]));
  const verified = await verifyMetadata(root, read, { at: new Date(accepted) });
  return { ...verified, receipt };
}

export const hashOf = ({ targets }: Verified, name: string): string => targets.targets[name]?.hashes.sha256 ?? "";

/** A signed file, checked against its hash. */
export async function readTarget(verified: Verified, name: string, read: Read): Promise<Uint8Array> {
  const all: TargetFile[] = Object.values(verified.targets.targets);
  const path = targetPath(name, hashOf(verified, name));
  // The longest of them bounds the download, so that one put in another's place is recognised.
  const content = await read(path, Math.min(ARCHIVE_LIMIT, Math.max(...all.map(({ length }) => length))));
  if (!content) throw missing(path);
  const hash = sha256(content);
  if (hash === hashOf(verified, name)) return content;
  const other = all.find(({ hashes }) => hashes.sha256 === hash);
  if (other) throw new HardeError({ code: "mixed", file: path, message: `this is ${other.path}, not ${name}` });
  throw new HardeError({ code: "archive-changed", file: path, message: "it has changed since it was signed" });
}
