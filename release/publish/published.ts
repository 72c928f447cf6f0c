import { HardeError } from "../../runtime/errors.ts";
import type { Catalog } from "../../runtime/generated/catalog.ts";
import type { ReleaseRecord } from "../../runtime/generated/release.ts";
import { jsonText, parseRecord } from "../json.ts";
import { checkSuccession, newestRoot, revokedIn, roleIn, type SignedRoot } from "../keys/trust.ts";
import { metadataPath, type Read, recordName, TIMESTAMP } from "../tuf/layout.ts";
import { parseRoot } from "../tuf/root.ts";
import { readTarget, SMALL_LIMIT, type Verified, verifyMetadata } from "../tuf/verify.ts";

/** What a destination holds, verified. */
export interface Published {
  /** Every root: the destination's, then the repository's newer ones. */
  roots: SignedRoot[];
  /** How many of them the destination has. */
  rootsThere: number;
  verified: Verified | undefined;
  /** A release key has been revoked since, so any of it may be a thief's. */
  tainted: boolean;
  read: Read;
}

export const catalogOf = ({ verified }: Published): Catalog =>
  structuredClone(verified?.catalog) ?? { format: 1, releases: {}, channels: {}, overrides: [] };

export const readRecord = async ({ verified, read }: Published, version: string): Promise<ReleaseRecord> =>
  parseRecord(await readTarget(verified as Verified, recordName(version), read));

async function mergeRoots(own: SignedRoot[], read: Read): Promise<Pick<Published, "roots" | "rootsThere">> {
  const roots = [...own];
  for (let version = 1; ; version++) {
    const file = metadataPath(version, "root");
    const content = await read(file, SMALL_LIMIT);
    if (!content) return { roots, rootsThere: version - 1 };
    const root = parseRoot(Buffer.from(content).toString(), file);
    try {
      checkSuccession(roots[version - 2], root);
      roots[version - 1] ??= root;
      if (!roots[version - 1]?.signed.equals(root.signed)) throw new Error("they differ");
    } catch (cause) {
      const message = "the destination's root is not this repository's";
      const fix = "Check --to, and that trust/ is up to date.";
      throw new HardeError({ code: "other-root", file, message, fix }, { cause });
    }
  }
}

/** Expiry is ignored, since lapsed metadata must be renewable. */
const verifyUnder = (root: SignedRoot, read: Read) =>
  verifyMetadata(jsonText(root), async (path, limit) => (path.endsWith(".root.json") ? undefined : read(path, limit)), {
    at: new Date(0),
  });

/** A stolen key may have signed it, or an edition that it was copied from. Each notes the revocations behind it. */
function isTainted({ targets }: Verified, signedUnder: SignedRoot, roots: SignedRoot[]): boolean {
  const signs = (id: string) => (root: SignedRoot) => roleIn(root, "release").ids.includes(id);
  const stolen = revokedIn(newestRoot(roots)).filter((id) => roots.some(signs(id)));
  return stolen.some((id) => signs(id)(signedUnder) || !revokedIn({ signed: targets }).includes(id));
}

/** Nothing is signed again unless it is verified first, so write access to the destination is not a key. */
export async function readPublished(own: SignedRoot[], read: Read): Promise<Published> {
  const { roots, rootsThere } = await mergeRoots(own, read);
  const published: Published = { roots, rootsThere, verified: undefined, tainted: false, read };
  // Roots are written after the timestamp, so a destination that has one and no timestamp has lost it.
  if (rootsThere === 0 && !(await read(TIMESTAMP, SMALL_LIMIT))) return published;
  let refusal: unknown;
  // The newest root fits unless a rotation has yet to be published, or a run that published one was cut off.
  for (const root of roots.slice(Math.max(rootsThere - 1, 0)).toReversed()) {
    try {
      const verified = await verifyUnder(root, read);
      return { ...published, verified, tainted: isTainted(verified, root, roots) };
    } catch (error) {
      refusal = error;
    }
  }
  if (!(refusal instanceof HardeError)) throw refusal;
  const message = "what the destination holds does not verify, so it was not signed again";
  const fix = "Find out who changed it, and restore it from its history or a backup.";
  throw new HardeError([
    ...refusal.problems.map((problem) => ({ ...problem, fix: undefined })),
    { code: "unverified", message, fix },
  ]);
}
