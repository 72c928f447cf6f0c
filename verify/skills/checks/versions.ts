import compare from "semver/functions/compare.js";
import { HardeError, type Problem } from "../../../runtime/errors.ts";
import { readDocument } from "../../../runtime/files/document.ts";
import { format as packFormat } from "../../../runtime/generated/pack.ts";
import { format } from "../../../runtime/generated/skill.ts";
import { PACKS } from "../../../runtime/library/pack.ts";
import { buildSkill, SKILLS } from "../../../runtime/library/skill.ts";
import type { Pack, Skill, Tree } from "../../../runtime/library/types.ts";
import { type Folder, textOf } from "../folders.ts";

/** Loosely, since the schema admits pre-release tags that strict semver does not. */
export const compareVersions = (a: string, b: string): number => compare(a, b, { loose: true });

/** Where a key of a skill's manifest stands. It parses the file again, so it is for problems only. */
export const placeIn = (name: string, folder: Folder, path: (string | number)[]) =>
  readDocument(format, textOf(folder.get("skill.yaml")), `${SKILLS}/${name}/skill.yaml`).locate(path);

/** A skill as the base has it. One that the base cannot load was never in use. */
export function earlierSkill(name: string, before: Folder | undefined): Skill | undefined {
  if (!before) return undefined;
  try {
    const files = [...before].flatMap(([file, content]) => (content ? [[file, content] as const] : []));
    return buildSkill(name, new Map(files));
  } catch (error) {
    if (error instanceof HardeError) return undefined;
    throw error;
  }
}

interface Versioned {
  version: string;
  digest: string;
}

function versionFlaw({ version, digest }: Versioned, earlier: Versioned): Problem | undefined {
  const was = earlier.version;
  const order = compareVersions(version, was);
  if (order > 0 || (order === 0 && digest === earlier.digest)) return undefined;
  const message =
    order === 0
      ? `the content changed but the version is still ${was}`
      : `the version went down from ${was} to ${version}`;
  const next = was.replace(/\d+$/, (last) => String(Number(last) + 1));
  const fix = `Raise it, for example to ${was.includes("-") ? was.split("-")[0] : next}.`;
  return { code: "stale-version", message, fix };
}

export function checkVersion(skill: Skill, earlier: Skill | undefined, folder: Folder): Problem[] {
  const versioned = ({ manifest: { version }, ownDigest }: Skill) => ({ version, digest: ownDigest });
  const flaw = earlier && versionFlaw(versioned(skill), versioned(earlier));
  return flaw ? [{ ...flaw, ...placeIn(skill.manifest.name, folder, ["version"]) }] : [];
}

export async function checkPackVersion(tree: Tree, pack: Pack, earlier: Pack | undefined): Promise<Problem[]> {
  const versioned = ({ manifest: { version }, digest }: Pack) => ({ version, digest });
  const flaw = earlier && versionFlaw(versioned(pack), versioned(earlier));
  if (!flaw) return [];
  const file = `${PACKS}/${pack.manifest.name}/pack.yaml`;
  const [content = ""] = await tree.read([file]);
  return [{ ...flaw, ...readDocument(packFormat, content, file).locate(["version"]) }];
}
