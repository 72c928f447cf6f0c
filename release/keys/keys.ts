import { HardeError, usage } from "../../runtime/errors.ts";
import { changeRoot, type KeyOptions, pendingRoot, type RootReport, reportOf } from "./ceremony.ts";
import type { RootChange } from "./draft.ts";
import { newKey } from "./key.ts";
import { hasTrust, type KeyRole, newestRoot, readTrust, roleIn, rootFile, type SignedRoot } from "./trust.ts";

export interface Quorum {
  count?: number | undefined;
  threshold?: number | undefined;
}

const ROLES: KeyRole[] = ["root", "release"];

/** A role with new keys beside the ones that it keeps. */
function refill(role: KeyRole, kept: string[], count: number, threshold: number): RootChange {
  if (count < kept.length) {
    throw usage(`--count cannot be below the ${kept.length} keys that stay`);
  }
  const keys = Array.from({ length: count - kept.length }, newKey);
  const ids = [...kept, ...keys.map(({ id }) => id)];
  return { roles: { [role]: { ids, threshold } }, added: keys.map((key) => [role, key]) };
}

/** A key of any of these roots, by the start of its id or by its file's name. */
function findKey(roots: SignedRoot[], name: string): { role: KeyRole; id: string } {
  const start = /([0-9a-f]{6,64})(\.pem)?$/.exec(name.trim().toLowerCase())?.[1];
  const all = roots.flatMap((root) => ROLES.flatMap((role) => roleIn(root, role).ids.map((id) => ({ role, id }))));
  const [found, ...others] = all.filter(({ id }) => start && id.startsWith(start));
  if (found && others.every(({ id }) => id === found.id)) return found;
  const fix = "Give a key's id, as `skills keys list` shows it.";
  throw new HardeError({ code: "unknown-key", message: "that does not name one key of the trust root", fix });
}

export async function initKeys(options: KeyOptions, quorums: Partial<Record<KeyRole, Quorum>> = {}) {
  if (hasTrust(options.directory)) {
    const [file, fix] = [rootFile(options.directory), "To replace a key, run `skills keys rotate`."];
    throw new HardeError({ code: "keys-exist", file, message: "this repository already has a trust root", fix });
  }
  const changes = ROLES.map((role) => {
    const { threshold = 1, count = threshold } = quorums[role] ?? {};
    return refill(role, [], count, threshold);
  });
  const roles = Object.assign({}, ...changes.map((change) => change.roles));
  return changeRoot(undefined, { roles, added: changes.flatMap(({ added }) => added) }, options);
}

/** Replaces one key, or all of a role's. What the old ones signed stays good. */
export async function rotateKeys(options: KeyOptions, name = "release", quorum: Quorum = {}): Promise<RootReport> {
  const root = newestRoot(readTrust(options.directory));
  const { role, id } =
    name === "root" || name === "release" ? { role: name as KeyRole, id: "" } : findKey([root], name);
  const now = roleIn(root, role);
  const kept = id ? now.ids.filter((other) => other !== id) : [];
  const { threshold = now.threshold, count = Math.max(now.ids.length, threshold) } = quorum;
  return changeRoot(root, refill(role, kept, count, threshold), options);
}

/** Removes a key that may have been stolen, and makes another only if the threshold needs it. */
export async function revokeKey(options: KeyOptions, name: string): Promise<RootReport> {
  const roots = readTrust(options.directory);
  const { role, id } = findKey(roots, name);
  const { ids, threshold } = roleIn(newestRoot(roots), role);
  const kept = ids.filter((other) => other !== id);
  const change = refill(role, kept, Math.max(kept.length, threshold), threshold);
  return changeRoot(newestRoot(roots), { ...change, revoked: id }, options);
}

export async function renewRoot(options: KeyOptions): Promise<RootReport> {
  return changeRoot(newestRoot(readTrust(options.directory)), { roles: {}, added: [] }, options);
}

/** The root in force, then the one that waits for signatures, if any does. */
export function listKeys(directory: string): RootReport[] {
  const pending = pendingRoot(directory);
  const current = reportOf(newestRoot(readTrust(directory)), directory);
  return pending ? [current, reportOf(pending, directory, true)] : [current];
}
