import { existsSync } from "node:fs";
import { join } from "node:path";
import { Metadata, MetadataKind, type Root, type Targets } from "@tufjs/models";
import { HardeError, messageOf } from "../../runtime/errors.ts";
import { jsonText, readJson } from "../json.ts";
import { save } from "../save.ts";

/** The public half of the keys, kept in the repository: every root so far, and the newest again as root.json. */
export const TRUST = "trust";

export type SignedRoot = Metadata<Root>;
export type KeyRole = "root" | "release";

/** Keys that may have been stolen, as opposed to retired. */
export const REVOKED = "x-harde-revoked";
export const revokedIn = ({ signed }: { signed: Root | Targets }) =>
  (signed.unrecognizedFields[REVOKED] ?? []) as string[];

/** One set of release keys signs for targets, snapshot and timestamp. */
export function roleIn({ signed }: SignedRoot, role: KeyRole): { ids: string[]; threshold: number } {
  const { keyIDs = [], threshold = 1 } = signed.roles[role === "root" ? "root" : "targets"] ?? {};
  return { ids: keyIDs, threshold };
}

const versionFile = (directory: string, version: number) => join(directory, TRUST, `${version}.root.json`);
export const rootFile = (directory: string) => join(directory, TRUST, "root.json");
export const hasTrust = (directory: string): boolean => existsSync(versionFile(directory, 1));

const FIX = "Restore it from git.";

export function readRoot(file: string): SignedRoot {
  const content = readJson<Parameters<typeof Metadata.fromJSON>[1]>(file, "bad-root", FIX);
  try {
    return Metadata.fromJSON(MetadataKind.Root, content);
  } catch (error) {
    throw new HardeError({ code: "bad-root", file, message: `this is not a root: ${messageOf(error)}`, fix: FIX });
  }
}

/** Throws unless enough keys of the root before it, and enough of its own, have signed it. */
export function checkSuccession(previous: SignedRoot | undefined, root: SignedRoot): void {
  if (root.signed.version !== (previous?.signed.version ?? 0) + 1) throw new Error("its version is out of order");
  previous?.verifyDelegate(MetadataKind.Root, root);
  root.verifyDelegate(MetadataKind.Root, root);
}

/** Every root, oldest first, each vouched for by the one before it. */
export function readTrust(directory: string): [SignedRoot, ...SignedRoot[]] {
  const roots: SignedRoot[] = [];
  while (existsSync(versionFile(directory, roots.length + 1))) {
    const file = versionFile(directory, roots.length + 1);
    const root = readRoot(file);
    try {
      checkSuccession(roots.at(-1), root);
    } catch (error) {
      throw new HardeError({ code: "bad-root", file, message: `it is refused: ${messageOf(error)}`, fix: FIX });
    }
    roots.push(root);
  }
  const [first, ...later] = roots;
  if (first) return [first, ...later];
  const fix = `Run \`skills keys init --keys DIR\` at the root of the repository, and commit ${TRUST}/.`;
  throw new HardeError({ code: "no-trust", file: versionFile(directory, 1), message: "there is no trust root", fix });
}

export const newestRoot = (roots: SignedRoot[]) => roots.at(-1) as SignedRoot;

export async function saveRoot(directory: string, root: SignedRoot): Promise<void> {
  await save(versionFile(directory, root.signed.version), jsonText(root));
  await save(rootFile(directory), jsonText(root));
}
