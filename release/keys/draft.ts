import { randomUUID } from "node:crypto";
import { Metadata, Root } from "@tufjs/models";
import { usage } from "../../runtime/errors.ts";
import { expiryAfter, FIELD, SPEC_VERSION } from "../tuf/layout.ts";
import type { SigningKey } from "./key.ts";
import { type KeyRole, REVOKED, revokedIn, roleIn, type SignedRoot } from "./trust.ts";

export interface RootChange {
  /** The roles that change, with all their keys. */
  roles: Partial<Record<KeyRole, { ids: string[]; threshold: number }>>;
  /** The keys that are new. */
  added: [KeyRole, SigningKey][];
  revoked?: string | undefined;
}

function roleOf(role: KeyRole, { roles }: RootChange, previous: SignedRoot | undefined) {
  const { ids, threshold } = roles[role] ?? roleIn(previous as SignedRoot, role);
  if (Number.isInteger(threshold) && threshold >= 1 && threshold <= ids.length) return { keyids: ids, threshold };
  const message = `a threshold of ${threshold} cannot be met by ${ids.length} ${role} key(s)`;
  throw usage(message, "Lower the threshold, or make more keys.");
}

/** The next root, unsigned. */
export function draftRoot(previous: SignedRoot | undefined, change: RootChange, lifetime: number): SignedRoot {
  const [root, release] = [roleOf("root", change, previous), roleOf("release", change, previous)];
  const added = new Map(change.added.map(([, { id, listing }]) => [id, listing]));
  const listingOf = (id: string) => added.get(id) ?? previous?.signed.keys[id]?.toJSON();
  const signed = Root.fromJSON({
    spec_version: SPEC_VERSION,
    version: (previous?.signed.version ?? 0) + 1,
    expires: expiryAfter(lifetime),
    consistent_snapshot: true,
    keys: Object.fromEntries([...root.keyids, ...release.keyids].map((id) => [id, listingOf(id) ?? null])),
    roles: { root, targets: release, snapshot: release, timestamp: release },
    [FIELD]: previous?.signed.unrecognizedFields[FIELD] ?? { format: 1, id: randomUUID() },
    [REVOKED]: [...(previous ? revokedIn(previous) : []), ...(change.revoked ? [change.revoked] : [])],
  });
  return new Metadata(signed);
}
