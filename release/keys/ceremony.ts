import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { HardeError } from "../../runtime/errors.ts";
import { type Duration, lifetimeOf } from "../duration.ts";
import { jsonText } from "../json.ts";
import { save } from "../save.ts";
import { draftRoot, type RootChange } from "./draft.ts";
import { type SigningKey, shortId, signWith } from "./key.ts";
import { checkKeyDirectory, readKeys, saveKey } from "./store.ts";
import {
  checkSuccession,
  type KeyRole,
  newestRoot,
  readRoot,
  readTrust,
  revokedIn,
  roleIn,
  rootFile,
  type SignedRoot,
  saveRoot,
  TRUST,
} from "./trust.ts";

export interface KeyOptions {
  /** The repository. */
  directory: string;
  /** The directory of private keys. */
  keys: string;
  /** How long the new root lasts. */
  expires?: Duration | undefined;
}

export interface RootReport {
  file: string;
  version: number;
  expires: string;
  /** Whether it still waits for the signatures of other root keys. */
  pending: boolean;
  roles: Record<KeyRole, { ids: string[]; threshold: number }>;
  revoked: string[];
  /** The private keys that were just written. */
  created: { role: KeyRole; file: string }[];
}

const pendingFile = (directory: string) => join(directory, TRUST, "pending.root.json");

export function reportOf(root: SignedRoot, directory: string, pending = false): RootReport {
  const { version, expires } = root.signed;
  const file = pending ? pendingFile(directory) : rootFile(directory);
  const roles = { root: roleIn(root, "root"), release: roleIn(root, "release") };
  return { file, version, expires, pending, roles, revoked: revokedIn(root), created: [] };
}

export const pendingRoot = (directory: string): SignedRoot | undefined =>
  existsSync(pendingFile(directory)) ? readRoot(pendingFile(directory)) : undefined;

function rootSigners(roots: SignedRoot[], keys: SigningKey[], place: string): SigningKey[] {
  const ids = roots.flatMap((root) => roleIn(root, "root").ids);
  const signers = keys.filter(({ id }) => ids.includes(id));
  if (signers.length) return signers;
  const fix = `Bring one of: ${ids.map((id) => `root-${shortId(id)}.pem`).join(", ")}.`;
  throw new HardeError({ code: "no-key", message: `${place} holds no root key of this repository`, fix });
}

/** Puts a root in force if enough keys have signed it, and otherwise leaves it for the other holders. */
async function settle(directory: string, previous: SignedRoot | undefined, root: SignedRoot): Promise<RootReport> {
  try {
    checkSuccession(previous, root);
  } catch {
    await save(pendingFile(directory), jsonText(root));
    return reportOf(root, directory, true);
  }
  await saveRoot(directory, root);
  rmSync(pendingFile(directory), { force: true });
  return reportOf(root, directory);
}

/** Makes the root after `previous`, and signs it with the root keys that are at hand. */
export async function changeRoot(previous: SignedRoot | undefined, change: RootChange, options: KeyOptions) {
  const { directory, keys, expires = "2y" } = options;
  if (change.added.length) checkKeyDirectory(keys);
  if (pendingRoot(directory)) {
    const fix = "Finish it with `skills keys sign`, or delete it.";
    throw new HardeError({ code: "root-pending", file: pendingFile(directory), message: "a change is under way", fix });
  }
  const root = draftRoot(previous, change, lifetimeOf(expires, "--expires"));
  const held = previous ? rootSigners([previous], readKeys(keys), keys) : [];
  signWith(root, [...held, ...change.added.flatMap(([role, key]) => (role === "root" ? [key] : []))]);
  // The keys are saved first: a root that names a key which nobody has could not be undone.
  const created: RootReport["created"] = [];
  for (const [role, key] of change.added) created.push({ role, file: await saveKey(keys, role, key) });
  return { ...(await settle(directory, previous, root)), created };
}

/** Adds this holder's signatures to the change that is under way. */
export async function signPending({ directory, keys }: KeyOptions): Promise<RootReport> {
  const previous = newestRoot(readTrust(directory));
  const root = pendingRoot(directory);
  if (root?.signed.version !== previous.signed.version + 1) {
    const message = `no change to root ${previous.signed.version} waits for a signature`;
    throw new HardeError({ code: "nothing-pending", file: pendingFile(directory), message });
  }
  signWith(root, rootSigners([previous, root], readKeys(keys), keys));
  return settle(directory, previous, root);
}
