import { isDeepStrictEqual } from "node:util";
import { packChanges } from "../../../release/pack-changes.ts";
import type { Config } from "../../../runtime/generated/config.ts";
import type { Pack, Skill } from "../../../runtime/library/types.ts";
import { asParent, knownSkills, lineageTree } from "../../skills/checks/lineage.ts";
import { gitHistory } from "../../skills/history.ts";
import type { Changes, PackChange, SkillChange } from "../types.ts";
import type { Change, Side } from "./change.ts";
import { isChanged, type Pair } from "./pairs.ts";

const skillsOf = ({ library }: Side) => new Map(library.skills.map((skill) => [skill.manifest.name, skill]));
const synthesisOf = (skill: Skill | undefined) => skill?.manifest.lineage?.synthesis;

const upstreamOf = ({ upstream = "bundled" }: Config) => (typeof upstream === "string" ? upstream : upstream.version);

/** A skill's lineage, with the version that it replaces as a parent even if the manifest does not list it. */
async function lineageOf({ root, commits, after }: Change, skill: Skill, earlier: Skill | undefined) {
  const known = knownSkills(after.library.skills, after.own.skills, "head");
  const node = await lineageTree({ skill, where: "head" }, { known, history: gitHistory(root, commits.merged) });
  const named = node.parents.some(({ digest }) => digest === earlier?.ownDigest);
  if (earlier && !named) node.parents.push({ ...asParent(earlier), where: "base", parents: [] });
  return node;
}

async function skillChanges(change: Change): Promise<SkillChange[]> {
  const [before, after] = [skillsOf(change.before), skillsOf(change.after)];
  const changes: SkillChange[] = [];
  for (const name of new Set([...after.keys(), ...before.keys()])) {
    const [was, is] = [before.get(name), after.get(name)];
    const own = change.after.own.skills.includes(name);
    if (was?.ownDigest === is?.ownDigest || (own && !is)) continue;
    // A person's edit leaves `lineage.synthesis` as it was, so only a new record there means that a search wrote this
    // version.
    const synthesised = own && !isDeepStrictEqual(synthesisOf(was), synthesisOf(is));
    changes.push({
      name,
      before: was?.manifest.version,
      after: is?.manifest.version,
      summary: (is ?? (was as Skill)).manifest.summary,
      reasoning: synthesised ? synthesisOf(is)?.reasoning : undefined,
      lineage: own && is ? await lineageOf(change, is, was) : undefined,
    });
  }
  return changes;
}

function changedPacks(change: Change): PackChange[] {
  const packsOf = ({ library }: Side) => new Map(library.packs.map((pack) => [pack.manifest.name, pack]));
  const [before, after] = [packsOf(change.before), packsOf(change.after)];
  return [...new Set([...after.keys(), ...before.keys()])].flatMap((name) => {
    const [was, is] = [before.get(name), after.get(name)];
    if (was?.digest === is?.digest || (change.after.own.packs.includes(name) && !is)) return [];
    const { summary } = (is ?? (was as Pack)).manifest;
    const differences = is ? packChanges(was, is) : [];
    const { reasoning } = is?.manifest.lineage?.synthesis ?? {};
    const isNew = reasoning !== was?.manifest.lineage?.synthesis?.reasoning;
    const versions = { before: was?.manifest.version, after: is?.manifest.version };
    return { name, ...versions, summary, reasoning: isNew ? reasoning : undefined, differences };
  });
}

/** What the change does, for a reader. */
export async function changesOf(change: Change, pairs: Pair[]): Promise<Changes> {
  const { before, after, paths } = change;
  const moved = !isDeepStrictEqual(before.config.upstream ?? "bundled", after.config.upstream ?? "bundled");
  return {
    skills: await skillChanges(change),
    packs: changedPacks(change),
    harnesses: pairs.filter(isChanged).map((pair) => ({
      name: pair.after.harness.name,
      against: pair.before.harness.name,
      differences: pair.differences.map(({ text }) => text),
    })),
    upstream: moved ? { before: upstreamOf(before.config), after: upstreamOf(after.config) } : undefined,
    files: paths.map(({ path }) => path),
  };
}
