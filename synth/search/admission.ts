import { HardeError, type Problem } from "../../runtime/errors.ts";
import { validate } from "../../runtime/files/validate.ts";
import { format } from "../../runtime/generated/harness.ts";
import { findSkill } from "../../runtime/library/find.ts";
import { SKILLS } from "../../runtime/library/skill.ts";
import { memoryTree, overlay } from "../../runtime/library/tree.ts";
import { MODULES, type Module } from "../../runtime/library/types.ts";
import { needsModel } from "../../verify/gate/change/pairs.ts";
import { verifyLibrary } from "../../verify/skills/verify.ts";
import type { Revision } from "../proposers/types.ts";
import { changedModules, filesOf, revised, skillsIn } from "./candidate.ts";
import type { CaseSet } from "./case-sets.ts";
import { type Origin, stamped } from "./lineage.ts";
import type { Candidate, Setting, Start } from "./types.ts";

const CHANGE_KEYS: string[] = [...MODULES, "add", "remove", "settings"];
/** A note or a pack can blind every skill at once, so only our own proposer may write one. */
const BUILTIN_KEYS = ["packs", "tools"];
const PACK_FILE = /^library\/packs\/[a-z][a-z\d-]*\/(pack\.yaml|\w[\w-]*\.json)$/;
const SKILL_FILE = /^library\/skills\/[a-z][a-z\d-]*\/(skill\.yaml|skill\.ts|cases\.yaml|README\.md|\w[\w-]*\.json)$/;

export const isSkillFile = (path: string): boolean => SKILL_FILE.test(path);

/** What one round may do. */
export interface Terms {
  parent: Candidate;
  allowed: Module[];
  oneModule: boolean;
  origin: Origin;
}

export type Admission =
  { candidate: Candidate; modules: Module[]; problems: [] } | { candidate?: undefined; problems: Problem[] };

function shapeProblems({ files, change }: Revision, { start, proposer }: Setting): Problem[] {
  const { library, sources } = start;
  const isBuiltin = proposer.name === "builtin";
  const strays = Object.keys(files).filter((path) => !isSkillFile(path) && !(isBuiltin && PACK_FILE.test(path)));
  const foreignKeys = Object.keys(change).filter(
    (key) => !CHANGE_KEYS.includes(key) && !(isBuiltin && BUILTIN_KEYS.includes(key)),
  );
  const taken = skillsIn(files).filter(
    (name) => !skillsIn(sources).includes(name) && library.skills.some(({ manifest }) => manifest.name === name),
  );
  return [
    ...strays.map((file) => ({
      code: "stray-file",
      file,
      message: "a revision may not write this file",
      fix: `It holds only ${SKILLS}/NAME/ with skill.yaml, skill.ts, cases.yaml, README.md and JSON files.`,
    })),
    ...foreignKeys.map((key) => ({
      code: "foreign-key",
      message: `a change may not set "${key}"`,
      fix: `It has only ${CHANGE_KEYS.join(", ")}.`,
    })),
    ...(foreignKeys.length ? [] : validate(format, { ...change, format: 1 })).map(({ path, ...flaw }) => flaw),
    ...taken.map((name) => ({
      code: "name-taken",
      message: `the skill ${name} is not this search's to rewrite`,
      fix: "Give yours another name.",
    })),
  ];
}

function moduleProblem(modules: Module[], { allowed, oneModule }: Terms): Problem | undefined {
  const fix = `Change ${oneModule ? "exactly one" : "any"} of: ${allowed.join(", ")}.`;
  const barred = modules.filter((module) => !allowed.includes(module));
  if (modules.length === 0) return { code: "no-change", message: "the revision changes nothing that runs", fix };
  if (barred.length) return { code: "wrong-module", message: `this round may not change ${barred.join(" or ")}`, fix };
  if (oneModule && modules.length > 1)
    return { code: "several-modules", message: `the revision changes ${modules.join(" and ")}`, fix };
  return undefined;
}

/** Declaring a literal switches off the check for copied ones, which is a person's decision. */
function declaredLiterals({ library }: Candidate, written: string[], start: Start): Problem[] {
  return written.flatMap((name) => {
    const accepted = start.library.skills.find(({ manifest }) => manifest.name === name)?.manifest.declaredLiterals;
    const added = findSkill(library, name).manifest.declaredLiterals?.filter((text) => !accepted?.includes(text));
    const problem = {
      code: "copied-literal",
      file: `${SKILLS}/${name}/skill.yaml`,
      message: "a search may not declare literals",
    };
    return added?.length ? { ...problem, fix: "Judge by what a text or a call does, and not by its words." } : [];
  });
}

/** Holds a revision to the round's terms, and loads it. None of its code runs. */
export function admit(setting: Setting, terms: Terms, revision: Revision): Admission {
  const { start, models, incident } = setting;
  const misshapen = shapeProblems(revision, setting);
  if (misshapen.length) return { problems: misshapen };
  let candidate: Candidate;
  try {
    candidate = revised(terms.parent, revision.change, stamped(revision, start, terms.origin));
  } catch (error) {
    if (error instanceof HardeError) return { problems: error.problems };
    throw error;
  }
  const modules = changedModules(terms.parent, candidate);
  const modelless = { code: "no-model", message: "the revision needs a monitor model, and this search has none" };
  const problems = [
    moduleProblem(modules, terms) ?? [],
    needsModel(candidate) && !models.monitor ? modelless : [],
    incident ? [] : declaredLiterals(candidate, skillsIn(revision.files), start),
  ].flat();
  return problems.length ? { problems } : { candidate, modules, problems: [] };
}

/** What to write into the team's tree for these skills, and what to delete from it. */
export function skillEdits({ sources }: Start, files: Candidate["files"]): Record<string, string | null> {
  const replaced = Object.keys(filesOf(sources, (skill) => skillsIn(files).includes(skill)));
  return { ...Object.fromEntries(replaced.map((path) => [path, null])), ...files };
}

/** `skills verify` of the revision's skills. Literals are sought only in the stage's cases, so no error can quote a held-out one. */
export async function verifyRevision(
  setting: Setting,
  set: CaseSet,
  candidate: Candidate,
  revision: Revision,
): Promise<Problem[]> {
  const { start, ownSuites } = setting;
  const names = skillsIn(revision.files);
  if (names.length === 0) return [];
  const suites = [...new Set(set.cases.map(({ suite }) => suite))].map((name) => ({
    name,
    own: ownSuites.includes(name),
    cases: set.cases.filter(({ suite }) => suite === name).map((one) => one.case),
  }));
  const tree = overlay(start.tree, skillEdits(start, candidate.files));
  const { problems } = await verifyLibrary(tree, { ...start.loading, names, base: memoryTree(start.sources), suites });
  return problems;
}
