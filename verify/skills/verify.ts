import type { Problem } from "../../runtime/errors.ts";
import { inspectLibrary, type LoadOptions } from "../../runtime/library/load.ts";
import { SKILLS } from "../../runtime/library/skill.ts";
import type { Library, Module, Skill, Tree } from "../../runtime/library/types.ts";
import { checkBehaviour } from "./cases/behaviour.ts";
import { type Ancestry, checkLineage, type History, knownSkills } from "./checks/lineage.ts";
import { otherModules } from "./checks/lint.ts";
import { copiedLiterals, type SuiteCases } from "./checks/literals.ts";
import { ownSuites } from "./checks/suites.ts";
import { checkTables } from "./checks/tables.ts";
import { checkTypes } from "./checks/types.ts";
import { checkPackVersion, checkVersion, earlierSkill } from "./checks/versions.ts";
import { type Folder, narrow, sameFolder, skillAt, textOf, withCachedListings } from "./folders.ts";
import { packAt } from "./packs.ts";
import { type Scope, type Selection, select } from "./selection.ts";

export interface VerifyOptions extends LoadOptions, Scope {
  /** Where to look for a parent that is not in the tree, the base or upstream. */
  history?: History | undefined;
  /** The suites from which no literal may be copied. By default, the tree's own. */
  suites?: SuiteCases[] | undefined;
}

export interface SkillResult {
  name: string;
  passed: boolean;
  /** These three are missing if it could not be loaded. */
  version?: string | undefined;
  module?: Module | undefined;
  digest?: string | undefined;
  cases: number;
  /** The largest share of its budget that an event used. */
  budget: number;
}

export interface Verification {
  passed: boolean;
  skills: SkillResult[];
  packs: { name: string; passed: boolean }[];
  problems: Problem[];
}

interface Loaded {
  skill: Skill;
  folder: Folder;
}

const NO_SKILLS: Problem = {
  code: "no-skills",
  message: `there are no skills in ${SKILLS}`,
  fix: "Make one with `skills new NAME --module trigger`, or start with `skills init`.",
};

const stem = (file: string) => file.toLowerCase().split(".")[0];

const missingFiles = (name: string, folder: Folder): Problem[] =>
  ["cases.yaml", "README.md"]
    .filter((file) => !folder.has(file) && !folder.has(""))
    .map((file) => {
      const misnamed = [...folder.keys()].find((other) => stem(other) === stem(file));
      const fix = misnamed && `Rename ${misnamed}.`;
      return { code: "missing-file", file: `${SKILLS}/${name}/${file}`, message: "a skill needs this file", fix };
    });

const sourceOf = ({ skill: { manifest }, folder }: Loaded) => ({
  file: `${SKILLS}/${manifest.name}/skill.ts`,
  text: textOf(folder.get("skill.ts")),
  module: manifest.module,
});

const describedTools = ({ harnesses }: Library): string[] => harnesses.flatMap(({ tools }) => Object.keys(tools));

async function checkHistory(loaded: Loaded[], { before }: Selection, { known, history }: Ancestry): Promise<Problem[]> {
  const inBase = (name: string) =>
    [earlierSkill(name, before.get(name)) ?? []].flat().map((skill) => ({ skill, where: "base" }));
  const ancestry = { known: (name: string) => [...known(name), ...inBase(name)], history };
  const problems: Problem[] = [];
  for (const { skill, folder } of loaded) {
    const { name } = skill.manifest;
    const was = sameFolder(folder, before.get(name)) ? skill : earlierSkill(name, before.get(name));
    problems.push(...checkVersion(skill, was, folder), ...(await checkLineage(skill, was, folder, ancestry)));
  }
  return problems;
}

const byPlace = (a: Problem, b: Problem) =>
  (a.file ?? "").localeCompare(b.file ?? "", "en") || (a.line ?? 0) - (b.line ?? 0);

/**
 * Checks a tree's own packs, skills and harnesses. It reads the tree as data, and runs its code only in the sandbox.
 */
export async function verifyLibrary(source: Tree, options: VerifyOptions = {}): Promise<Verification> {
  const tree = withCachedListings(source);
  const selection = await select(tree, options);
  const { folders } = selection;
  const partial = options.names || options.changed;
  const visible = partial ? await narrow(tree, [...folders.values()], [...folders.keys()]) : tree;
  const { library, own, problems: unloadable } = await inspectLibrary(visible, options);

  const skills = new Map(library.skills.map((skill) => [skill.manifest.name, skill]));
  const broken = new Set(unloadable.map(({ file }) => skillAt(file)));
  const loaded = [...folders].flatMap(([name, folder]) => {
    const skill = skills.get(name);
    return skill && !broken.has(name) ? [{ skill, folder }] : [];
  });
  const failing = new Set(unloadable.map(({ file }) => packAt(file)));
  const packs = library.packs.filter(
    ({ manifest: { name } }) => selection.packs.names.includes(name) && !failing.has(name),
  );
  const known = knownSkills(library.skills, own.skills, tree.label);
  const suites = options.suites ?? (await ownSuites(tree));

  const [types, historical, packVersions, tables, copied, behaviour] = await Promise.all([
    checkTypes(loaded.map(sourceOf)),
    checkHistory(loaded, selection, { known, history: options.history }),
    Promise.all(packs.map((pack) => checkPackVersion(tree, pack, selection.packs.before.get(pack.manifest.name)))),
    Promise.all(packs.map((pack) => checkTables(tree, pack))),
    copiedLiterals(tree, { skills: loaded.map(({ skill }) => skill), packs }, suites, describedTools(library)),
    checkBehaviour(
      folders,
      loaded.map(({ skill }) => skill),
      library,
    ),
  ]);
  const problems = [
    ...(selection.empty ? [NO_SKILLS] : []),
    ...unloadable.filter(({ file }) => !options.names || packAt(file) || folders.has(skillAt(file) ?? "")),
    ...[...folders].flatMap(([name, folder]) => missingFiles(name, folder)),
    ...types,
    ...loaded.flatMap((each) => otherModules(sourceOf(each).file, each.skill)),
    ...historical,
    ...packVersions.flat(),
    ...tables.flat(),
    ...copied,
    ...[...behaviour.values()].flatMap((each) => each.problems),
  ].sort(byPlace);

  const failed = new Set(problems.map(({ file }) => skillAt(file)));
  const results = [...folders.keys()].map((name) => {
    const { manifest, digest } = (!broken.has(name) && skills.get(name)) || {};
    const { cases = 0, budget = 0 } = behaviour.get(name) ?? {};
    return {
      name,
      passed: !failed.has(name),
      version: manifest?.version,
      module: manifest?.module,
      digest,
      cases,
      budget,
    };
  });
  const failedPacks = new Set(problems.map(({ file }) => packAt(file)));
  const packResults = selection.packs.names.map((name) => ({ name, passed: !failedPacks.has(name) }));
  return { passed: problems.length === 0, skills: results, packs: packResults, problems };
}
