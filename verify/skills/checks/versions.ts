import compare from "semver/functions/compare.js";
import { HardeError, type Problem } from "../../../runtime/errors.ts";
import { readDocument } from "../../../runtime/files/document.ts";
import { format } from "../../../runtime/generated/skill.ts";
import { buildSkill, SKILLS } from "../../../runtime/library/skill.ts";
import type { Skill } from "../../../runtime/library/types.ts";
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

export function checkVersion({ manifest, ownDigest }: Skill, earlier: Skill | undefined, folder: Folder): Problem[] {
  if (!earlier) return [];
  const { name, version } = manifest;
  const was = earlier.manifest.version;
  const order = compareVersions(version, was);
  if (order > 0 || (order === 0 && ownDigest === earlier.ownDigest)) return [];
  const message =
    order === 0
      ? `the content changed but the version is still ${was}`
      : `the version went down from ${was} to ${version}`;
  const next = was.replace(/\d+$/, (last) => String(Number(last) + 1));
  const fix = `Raise it, for example to ${was.includes("-") ? was.split("-")[0] : next}.`;
  return [{ code: "stale-version", message, fix, ...placeIn(name, folder, ["version"]) }];
}
