import { HardeError, messageOf } from "../../runtime/errors.ts";
import type { Library } from "../../runtime/library/types.ts";
import { sha256, unpackLibrary } from "../archive.ts";
import { archiveName, type Read, targetPath } from "../tuf/layout.ts";
import { hashOf, readTarget, type Verified, verifyMetadata } from "../tuf/verify.ts";
import { rankOf } from "./cache.ts";
import { choose } from "./choose.ts";
import type { Setup } from "./setup.ts";
import { verifyVendored } from "./vendor.ts";

/** The last good release. */
export interface Held {
  library: Library;
  archive: Uint8Array;
  hash: string;
  /** When it was last known to be the one to run. */
  confirmed: number;
}

/** A client's state. `verified` is newer than `held` when new metadata has arrived and its archive has not. */
export interface Client {
  setup: Setup;
  verified?: Verified;
  held?: Held;
  /** Why the latest attempt to update failed. */
  failure?: HardeError | undefined;
  /** A cache that is damaged or cannot be written stops nothing, but is reported. */
  cacheFailure?: HardeError | undefined;
}

/** Whether newer metadata has withdrawn a release, or no longer lists that archive under its version. */
export const isWithdrawn = (verified: Verified, version: string, hash: string | undefined): boolean =>
  Boolean(verified.catalog.releases[version]?.withdrawn) || hashOf(verified, archiveName(version)) !== hash;

const asFailure = (error: unknown, code: string) =>
  error instanceof HardeError ? error : new HardeError({ code, message: messageOf(error) }, { cause: error });

async function usingCache<T>(client: Client, work: Promise<T> | undefined): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    client.cacheFailure = asFailure(error, "cache-unwritable");
  }
}

/** A file that the metadata names: from the cache, or else from the source, if one is given. */
export async function obtain(client: Client, name: string, read?: Read): Promise<Uint8Array | undefined> {
  const { cache } = client.setup;
  const verified = client.verified as Verified;
  try {
    if (cache) return await readTarget(verified, name, cache.read);
  } catch (error) {
    if ((error as HardeError).code !== "missing") client.cacheFailure = cache?.damaged(error);
  }
  const content = read && (await readTarget(verified, name, read));
  if (content) await usingCache(client, cache?.write(targetPath(name, hashOf(verified, name)), content));
  return content;
}

async function hold(client: Client, version: string, confirmed: number, read?: Read): Promise<boolean> {
  const { selector, check, vendored } = client.setup;
  const hash = hashOf(client.verified as Verified, archiveName(version));
  if (version === selector.version && selector.sha256 && selector.sha256 !== hash) {
    throw new HardeError({ code: "lock-mismatch", message: `release ${version} is not the archive that was locked` });
  }
  if (client.held?.hash === hash && client.held.library.release === version) {
    client.held.confirmed = Math.max(client.held.confirmed, confirmed);
    return true;
  }
  const embedded = vendored?.version === version ? Buffer.from(vendored.archive, "base64") : undefined;
  const archive = embedded && sha256(embedded) === hash ? embedded : await obtain(client, archiveName(version), read);
  if (!archive) return false;
  const library = await unpackLibrary(archive, version);
  await check?.(library);
  client.held = { library, archive, hash, confirmed };
  return true;
}

function adopt(client: Client, verified: Verified | undefined): void {
  if (verified && (!client.verified || rankOf(verified) > rankOf(client.verified))) client.verified = verified;
}

/** Takes the best that is on this machine, where another process may have put it. True if that is the one wanted. */
export async function restore(client: Client): Promise<boolean> {
  const { cache, vendored, root, selector } = client.setup;
  if (vendored && !client.verified) adopt(client, await verifyVendored(root, vendored));
  client.cacheFailure = undefined;
  adopt(client, await usingCache(client, cache?.load()));
  if (!client.verified) return false;
  const { catalog, receipt } = client.verified;
  const noted = (error: unknown) => {
    client.failure = asFailure(error, "bad-archive");
  };
  const [wanted, ...others] = (await choose(catalog, selector).catch(noted)) ?? [];
  if (!wanted) return false;
  const accepted = Date.parse(receipt.accepted);
  if (await hold(client, wanted, accepted).catch(noted)) return true;
  if (client.held && !isWithdrawn(client.verified, client.held.library.release, client.held.hash)) return false;
  // An earlier release was the right one only until the wanted one came out.
  const superseded = Math.min(accepted, Date.parse(catalog.releases[wanted]?.published ?? ""));
  for (const version of others) if (await hold(client, version, superseded).catch(noted)) break;
  return false;
}

/** A withdrawal is final. Metadata that lifts one was signed on top of an old edition that somebody put back. */
function checkWithdrawalsHold(known: Verified, next: Verified): void {
  for (const [version, { withdrawn }] of Object.entries(known.catalog.releases)) {
    if (!withdrawn || isWithdrawn(next, version, hashOf(known, archiveName(version)))) continue;
    const message = `the metadata lists release ${version} as good, which was withdrawn: ${withdrawn.reason}`;
    throw new HardeError({ code: "replayed", message, fix: "The publisher must withdraw it again." });
  }
}

async function updateMetadata(client: Client, read: Read): Promise<Verified> {
  const { root, cache } = client.setup;
  const floor = client.verified?.receipt;
  const onRoot = (path: string, text: string) => {
    if (floor && !floor.files[path]) floor.laterRoots[path] = text;
  };
  try {
    const verified = await verifyMetadata(root, read, { at: new Date(), floor, onRoot });
    if (client.verified) checkWithdrawalsHold(client.verified, verified);
    client.verified = verified;
    return verified;
  } finally {
    await usingCache(client, client.verified && cache?.keep(client.verified));
  }
}

/** Asks the source. A failure is recorded, and leaves the last good release where it is. */
export async function update(client: Client, signal?: AbortSignal): Promise<void> {
  const { source, timeout, selector } = client.setup;
  try {
    await source?.visit({ timeout, signal }, async (read) => {
      const { catalog, receipt } = await updateMetadata(client, read);
      const [wanted] = await choose(catalog, selector);
      await hold(client, wanted, Date.parse(receipt.accepted), read);
      client.failure = undefined;
    });
  } catch (error) {
    client.failure = asFailure(error, "unreachable");
    // The metadata may have withdrawn what is held, and the cache may have a release that still stands.
    const { failure, cacheFailure } = client;
    await restore(client);
    Object.assign(client, { failure, cacheFailure });
  }
}
