import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { HardeError } from "../../runtime/errors.ts";
import type { Catalog } from "../../runtime/generated/catalog.ts";
import { type Duration, lifetimeOf } from "../duration.ts";
import { isInside, readKeys } from "../keys/store.ts";
import { newestRoot, readTrust } from "../keys/trust.ts";
import { isLive } from "../overrides.ts";
import { expiryAfter, TIMESTAMP } from "../tuf/layout.ts";
import { openDestination } from "./destination.ts";
import { checkNotRestored, floorOf, lastWritten } from "./floor.ts";
import { catalogOf, type Published, readPublished } from "./published.ts";
import { releaseSigners, signEdition } from "./sign.ts";

const ATTEMPTS = 8;

export interface PublishOptions {
  /** The repository. */
  directory: string;
  to: string;
  /** The directory of private keys. Without it, they come from the secret. */
  keys?: string | undefined;
  /** How long the metadata lasts. */
  expires?: Duration | undefined;
  /** Go on from a destination that has gone back to an older edition. */
  restored?: boolean | undefined;
  dryRun?: boolean | undefined;
}

export interface Change {
  /** One line, for the terminal and the commit. */
  summary: string;
  /** The release that it is about. */
  version?: string | undefined;
  notes?: string[] | undefined;
  warnings?: string[] | undefined;
  added?: Map<string, Uint8Array> | undefined;
  /** Sign even if the catalog is as it was. */
  renews?: boolean | undefined;
}

/** Edits the catalog in place. It is run again if another publisher gets there first. */
export type Edit = (catalog: Catalog, published: Published) => Change | Promise<Change>;

export interface Publication extends Omit<Change, "added" | "renews"> {
  written: boolean;
  catalog: Catalog;
  expires: string | undefined;
  rootExpires: string;
}

export async function visitDestination({ directory, to }: Pick<PublishOptions, "directory" | "to">) {
  const roots = readTrust(directory);
  const visit = await (await openDestination(to, directory))();
  return { ...visit, published: await readPublished(roots, visit.read) };
}

function checkKeysStayPrivate({ keys, to }: PublishOptions): void {
  if (!keys || !to || !isInside(keys, to)) return;
  const message = "the private keys are inside the destination, where they would be served";
  throw new HardeError({ code: "keys-in-destination", message, fix: "Keep them apart." });
}

/** A thief's edition must not get an honest signature, so only a fresh build may follow a revocation. */
function checkNotLaundered({ tainted }: Published, { added }: Change): void {
  if (!tainted || added) return;
  const message = "the destination is signed by a key that has been revoked";
  const fix = "Run `skills release`, which withdraws all that the key signed and builds a release afresh.";
  throw new HardeError({ code: "revoked-key", message, fix });
}

/** A team that signed for a year may have no job that renews, so only `--expires` brings the date forward. */
function nextExpiry({ verified, tainted }: Published, lifetime: number, chosen: boolean): string {
  const next = expiryAfter(lifetime);
  const standing = verified?.timestamp.expires ?? next;
  return !chosen && !tainted && Date.parse(standing) > Date.parse(next) ? standing : next;
}

/** Every change to a destination: read, verify, edit, sign, and write unless someone else has meanwhile. */
export async function publish(options: PublishOptions, edit: Edit): Promise<Publication> {
  const lifetime = lifetimeOf(options.expires ?? "14d", "--expires");
  const keys = options.dryRun ? [] : readKeys(options.keys);
  checkKeysStayPrivate(options);
  const note = lastWritten(options.directory, options.to);
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    // Read before the destination, which another publisher may move on meanwhile.
    const noted = note.read();
    const { published, timestamps, write } = await visitDestination(options);
    const floor = floorOf([...noted, ...((await timestamps?.()) ?? [])], published);
    if (!options.restored) checkNotRestored(published, floor);
    const catalog = catalogOf(published);
    const change = await edit(catalog, published);
    checkNotLaundered(published, change);

    const { added, renews, ...told } = change;
    const { verified, roots, rootsThere } = published;
    const rootExpires = newestRoot(roots).signed.expires;
    const outcome = { ...told, written: false, catalog, expires: verified?.timestamp.expires, rootExpires };
    if (options.dryRun) return outcome;
    const signers = releaseSigners(published, keys);
    const ageing = Date.parse(outcome.expires ?? "") < Date.now() + lifetime / 2;
    const due = renews || options.restored || ageing || rootsThere < roots.length;
    if (!due && isDeepStrictEqual(catalog, verified?.catalog)) return outcome;

    catalog.overrides = catalog.overrides.filter(isLive);
    const expires = nextExpiry(published, lifetime, options.expires !== undefined);
    const files = signEdition(published, { catalog, added, floor }, signers, expires);
    if (await write(files, change.summary)) {
      const warnings = [...(told.warnings ?? []), ...(await note.keep(files.get(TIMESTAMP) as Uint8Array))];
      return { ...outcome, warnings, written: true, expires };
    }
    await sleep(Math.random() * 100 * attempt);
  }
  const message = `other publishers got there first ${ATTEMPTS} times`;
  throw new HardeError({ code: "contended", message, fix: "Run the command again." });
}
