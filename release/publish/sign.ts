import { Metadata, Snapshot, Targets, Timestamp } from "@tufjs/models";
import { HardeError } from "../../runtime/errors.ts";
import { validate } from "../../runtime/files/validate.ts";
import { type Catalog, format } from "../../runtime/generated/catalog.ts";
import { sha256 } from "../archive.ts";
import { jsonText } from "../json.ts";
import { type SigningKey, shortId, signWith } from "../keys/key.ts";
import { KEY_VARIABLE } from "../keys/store.ts";
import { newestRoot, REVOKED, revokedIn, roleIn } from "../keys/trust.ts";
import { FIELD, metadataPath, SPEC_VERSION, TIMESTAMP, targetPath } from "../tuf/layout.ts";
import type { Files } from "./destination.ts";
import type { Published } from "./published.ts";

/** Older metadata is kept this long for clients that are part way through it, and for a CDN's stale timestamp. */
const KEPT_VERSIONS = 16;
/** A thief can sign a version so high that none could follow it. Clients forget it with the key. */
const HIGHEST_VERSION = 2 ** 40;
/**
 * A directory of releases may be kept in git too, where a checkout that converted line endings would break every hash.
 */
const AS_IS = Buffer.from("* -text\n");

export interface Edition {
  catalog: Catalog;
  /** New signed files, by name. */
  added?: Map<string, Uint8Array> | undefined;
  /** A version that it must be above, besides the destination's. */
  floor: number;
}

/** The release keys at hand. During a rotation the old ones sign too, so no moment of it is unverifiable. */
export function releaseSigners({ roots, rootsThere }: Published, keys: SigningKey[]): SigningKey[] {
  const root = newestRoot(roots);
  if (root.signed.isExpired()) {
    const message = `the root expired at ${root.signed.expires}`;
    throw new HardeError({ code: "expired", message, fix: "Run `skills keys renew`." });
  }
  const { ids, threshold } = roleIn(root, "release");
  const held = ids.filter((id) => keys.some((key) => key.id === id)).length;
  if (held < threshold) {
    throw new HardeError({
      code: held ? "too-few-keys" : "no-key",
      message: `root ${root.signed.version} needs ${threshold} of its release keys, and ${held} were given`,
      fix: `Give --keys or ${KEY_VARIABLE}: ${ids.map((id) => `release-${shortId(id)}.pem`).join(", ")}.`,
    });
  }
  const named = roots.slice(Math.max(rootsThere - 1, 0)).flatMap((each) => roleIn(each, "release").ids);
  return keys.filter(({ id }) => named.includes(id));
}

const described = (content: Uint8Array) => ({ length: content.length, hashes: { sha256: sha256(content) } });

/** Every file of the next edition. A client sees none of it before the timestamp. */
export function signEdition(published: Published, edition: Edition, signers: SigningKey[], expires: string): Files {
  const { verified, roots, rootsThere, tainted } = published;
  const { catalog, floor, added = new Map<string, Uint8Array>() } = edition;
  const [flaw] = validate(format, catalog);
  if (flaw) throw new HardeError({ code: "bad-value", message: `this cannot be published: ${flaw.message}` });
  const last = verified?.timestamp.version ?? 0;
  const version = Math.max(tainted && last > HIGHEST_VERSION ? 0 : last, floor) + 1;
  const head = { spec_version: SPEC_VERSION, version, expires };
  const signed = (content: Targets | Snapshot | Timestamp) => {
    const metadata = new Metadata(content);
    signWith(metadata, signers);
    return Buffer.from(jsonText(metadata));
  };

  const listed = Object.fromEntries([
    ...Object.values(verified?.targets.targets ?? {}).map((file) => [file.path, file.toJSON()]),
    ...[...added].map(([name, content]) => [name, described(content)]),
  ]);
  const ours = { [FIELD]: JSON.parse(JSON.stringify(catalog)), [REVOKED]: revokedIn(newestRoot(roots)) };
  const targets = signed(Targets.fromJSON({ ...head, targets: listed, ...ours }));
  const snapshot = signed(Snapshot.fromJSON({ ...head, meta: { "targets.json": { version, ...described(targets) } } }));
  const timestamp = signed(
    Timestamp.fromJSON({ ...head, meta: { "snapshot.json": { version, ...described(snapshot) } } }),
  );

  const files: Files = new Map(["metadata", "targets"].map((folder) => [`${folder}/.gitattributes`, AS_IS]));
  for (const [name, content] of added) files.set(targetPath(name, sha256(content)), content);
  files.set(metadataPath(version, "targets"), targets).set(metadataPath(version, "snapshot"), snapshot);
  files.set(TIMESTAMP, timestamp);
  // After the timestamp, which they would otherwise refuse; and the newest first, so that they appear as one.
  for (const root of roots.slice(rootsThere).toReversed()) {
    files.set(metadataPath(root.signed.version, "root"), Buffer.from(jsonText(root)));
  }
  if (version > KEPT_VERSIONS) {
    for (const role of ["targets", "snapshot"] as const) files.set(metadataPath(version - KEPT_VERSIONS, role), null);
  }
  return files;
}
