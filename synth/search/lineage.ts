import increment from "semver/functions/inc.js";
import { isMap, parseDocument } from "yaml";
import type { Lineage, Parent } from "../../runtime/generated/skill.ts";
import { SKILLS } from "../../runtime/library/skill.ts";
import { asParent } from "../../verify/skills/checks/lineage.ts";
import type { Revision } from "../proposers/types.ts";
import { skillsIn } from "./candidate.ts";
import type { Start } from "./types.ts";

const REASONING_LENGTH = 2000;

export type Origin = Omit<NonNullable<Lineage["synthesis"]>, "reasoning">;

/** Versions between rounds are never committed, so only a skill that was there at the start can be a parent. */
function parentsOf(name: string, claimed: unknown, { library }: Start): Parent[] {
  const names = [name, ...(Array.isArray(claimed) ? claimed.map((parent) => parent?.name) : [])];
  return library.skills.filter(({ manifest }) => names.includes(manifest.name)).map(asParent);
}

/** The revision's files, with each skill's version and lineage as the search knows them and not as the proposer says. */
export function stamped({ files, reasoning }: Revision, start: Start, origin: Origin): Revision["files"] {
  const manifests = skillsIn(files).flatMap((name) => {
    const path = `${SKILLS}/${name}/skill.yaml`;
    const manifest = parseDocument(files[path] ?? "");
    // Loading it says what is wrong, with a line.
    if (manifest.errors.length || !isMap(manifest.contents)) return [];
    const claimed = manifest.getIn(["lineage", "parents"]) as { toJSON?(): unknown } | undefined;
    const parents = parentsOf(name, claimed?.toJSON?.(), start);
    const earlier = parents.find((parent) => parent.name === name);
    const synthesis = { ...origin, reasoning: reasoning.trim().slice(0, REASONING_LENGTH) };
    manifest.set("version", earlier ? increment(earlier.version, "minor", true) : "0.1.0");
    manifest.set("lineage", manifest.createNode({ ...(parents.length > 0 && { parents }), synthesis }));
    return [[path, manifest.toString({ lineWidth: 120, flowCollectionPadding: false })]];
  });
  return { ...files, ...Object.fromEntries(manifests) };
}
