import increment from "semver/functions/inc.js";
import { isMap, parseDocument } from "yaml";
import type { Lineage, Parent } from "../../runtime/generated/skill.ts";
import { PACKS } from "../../runtime/library/pack.ts";
import { SKILLS } from "../../runtime/library/skill.ts";
import { asParent } from "../../verify/skills/checks/lineage.ts";
import type { Revision } from "../proposers/types.ts";
import { packsIn, skillsIn } from "./candidate.ts";
import type { Start } from "./types.ts";

const REASONING_LENGTH = 2000;

export type Origin = Omit<NonNullable<Lineage["synthesis"]>, "reasoning">;

/** Versions between rounds are never committed, so only what was there at the start can be a parent. */
function parentsOf(name: string, claimed: unknown, known: Parent[]): Parent[] {
  const names = [name, ...(Array.isArray(claimed) ? claimed.map((parent) => parent?.name) : [])];
  return known.filter((parent) => names.includes(parent.name));
}

/** The revision's files, with each version and lineage as the search knows them and not as the proposer says. */
export function stamped({ files, reasoning }: Revision, { library }: Start, origin: Origin): Revision["files"] {
  const packs = library.packs.map(({ manifest: { name, version }, digest }) => ({ name, version, digest }));
  const written = [
    ...skillsIn(files).map((name) => ({
      name,
      path: `${SKILLS}/${name}/skill.yaml`,
      known: library.skills.map(asParent),
    })),
    ...packsIn(files).map((name) => ({ name, path: `${PACKS}/${name}/pack.yaml`, known: packs })),
  ];
  const manifests = written.flatMap(({ name, path, known }) => {
    const manifest = parseDocument(files[path] ?? "");
    // Loading it says what is wrong, with a line.
    if (manifest.errors.length || !isMap(manifest.contents)) return [];
    const claimed = manifest.getIn(["lineage", "parents"]) as { toJSON?(): unknown } | undefined;
    const parents = parentsOf(name, claimed?.toJSON?.(), known);
    const earlier = parents.find((parent) => parent.name === name);
    const synthesis = { ...origin, reasoning: reasoning.trim().slice(0, REASONING_LENGTH) };
    manifest.set("version", earlier ? increment(earlier.version, "minor", true) : "0.1.0");
    manifest.set("lineage", manifest.createNode({ ...(parents.length > 0 && { parents }), synthesis }));
    return [[path, manifest.toString({ lineWidth: 120, flowCollectionPadding: false })]];
  });
  return { ...files, ...Object.fromEntries(manifests) };
}
