import type { Problem } from "../../../runtime/errors.ts";
import type { Parent } from "../../../runtime/generated/skill.ts";
import type { Skill } from "../../../runtime/library/types.ts";
import type { Folder } from "../folders.ts";
import { compareVersions, placeIn } from "./versions.ts";

/** A skill, and where it was found. */
export interface Found {
  skill: Skill;
  where: string;
}

/** Every version that a skill has had, newest first. */
export type History = (name: string) => AsyncIterable<Found>;

export interface Ancestry {
  /** The skills at hand, by name. */
  known(name: string): Found[];
  history?: History | undefined;
}

export interface LineageNode extends Parent {
  /** Missing when it was found nowhere. */
  where?: string | undefined;
  synthesis?: NonNullable<Skill["manifest"]["lineage"]>["synthesis"];
  parents: LineageNode[];
  /** Set when it stands elsewhere in the tree too, with its parents. */
  repeated?: true;
}

export const asParent = ({ manifest: { name, version }, ownDigest }: Skill): Parent => ({
  name,
  version,
  digest: ownDigest,
});
const keyOf = ({ name, version, digest }: Parent): string => `${name} ${version} ${digest}`;
const parentsOf = (skill: Skill | undefined): Parent[] => skill?.manifest.lineage?.parents ?? [];

async function findParent(parent: Parent, { known, history }: Ancestry): Promise<Found | undefined> {
  const matches = ({ skill }: Found) => keyOf(asParent(skill)) === keyOf(parent);
  const atHand = known(parent.name).find(matches);
  if (atHand) return atHand;
  for await (const found of history?.(parent.name) ?? []) if (matches(found)) return found;
  return undefined;
}

export async function lineageTree(
  { skill, where }: Found,
  ancestry: Ancestry,
  seen = new Set<string>(),
): Promise<LineageNode> {
  const node: LineageNode = { ...asParent(skill), where, synthesis: skill.manifest.lineage?.synthesis, parents: [] };
  if (seen.has(keyOf(node))) return { ...node, repeated: true };
  seen.add(keyOf(node));
  for (const parent of parentsOf(skill)) {
    const found = await findParent(parent, ancestry);
    node.parents.push(found ? await lineageTree(found, ancestry, seen) : { ...parent, parents: [] });
  }
  return node;
}

/** Finds a cycle. Digests leave lineage out, so two current skills can name each other as parents. */
async function descendsFrom(parent: Found, skill: Skill, { known }: Ancestry): Promise<boolean> {
  const seen = new Set<string>();
  await lineageTree(parent, { known }, seen);
  return seen.has(keyOf(asParent(skill)));
}

async function parentFlaw(skill: Skill, parent: Parent, earlier: Skill | undefined, ancestry: Ancestry) {
  const { name, version } = parent;
  if (name === skill.manifest.name && compareVersions(version, skill.manifest.version) >= 0) {
    return { code: "bad-lineage", message: `the parent ${name} ${version} is not older than the skill itself` };
  }
  const found = await findParent(parent, ancestry);
  if (found) {
    const circular = await descendsFrom(found, skill, ancestry);
    return circular ? { code: "bad-lineage", message: `the parent ${name} descends from this skill` } : undefined;
  }
  // An upstream holds only its newest versions, so after an upgrade a fork's parent is gone. One that the base had
  // stays valid.
  const superseded = ancestry
    .known(name)
    .some(({ skill, where }) => where === "upstream" && compareVersions(skill.manifest.version, version) > 0);
  if (superseded && parentsOf(earlier).some((accepted) => keyOf(accepted) === keyOf(parent))) return undefined;
  return {
    code: "unknown-parent",
    message: `the parent ${name} ${version} with this digest is neither in the history nor upstream`,
    fix: `\`skills show ${name}\` gives its version and digest. In a shallow clone, run \`git fetch --unshallow\`.`,
  };
}

export async function checkLineage(
  skill: Skill,
  earlier: Skill | undefined,
  folder: Folder,
  ancestry: Ancestry,
): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const [at, parent] of parentsOf(skill).entries()) {
    const flaw = await parentFlaw(skill, parent, earlier, ancestry);
    if (flaw) problems.push({ ...flaw, ...placeIn(skill.manifest.name, folder, ["lineage", "parents", at]) });
  }
  return problems;
}

/** A library's skills as `Ancestry.known` gives them. */
export function knownSkills(skills: Skill[], own: string[], label: string): Ancestry["known"] {
  const local = new Set(own);
  const where = (name: string) => (local.has(name) ? label : "upstream");
  const found = new Map(skills.map((skill) => [skill.manifest.name, [{ skill, where: where(skill.manifest.name) }]]));
  return (name) => found.get(name) ?? [];
}
