import { isDeepStrictEqual } from "node:util";
import { HardeError } from "../../runtime/errors.ts";
import { findSkill } from "../../runtime/library/find.ts";
import { resolveHarness } from "../../runtime/library/harness.ts";
import { buildSkill, SKILLS } from "../../runtime/library/skill.ts";
import { bindPacks } from "../../runtime/library/skill-packs.ts";
import { type Harness, MODULES, type Module, type Skill } from "../../runtime/library/types.ts";
import { skillAt } from "../../verify/skills/folders.ts";
import type { HarnessChange } from "../proposers/types.ts";
import type { Candidate } from "./types.ts";

type Sources = Record<string, string>;

export const skillsIn = (files: Sources): string[] => [
  ...new Set(Object.keys(files).flatMap((path) => skillAt(path) ?? [])),
];

export const filesOf = (files: Sources, wanted: (skill: string) => boolean): Sources =>
  Object.fromEntries(Object.entries(files).filter(([path]) => wanted(skillAt(path) ?? "")));

export const skillsOf = ({ modules }: Harness): string[] =>
  MODULES.flatMap((module) => modules[module].map(({ skill }) => skill));

/** `over` replaces whole skills, so that a file which it leaves out is gone. */
export function layered(under: Sources, over: Sources): Sources {
  const replaced = skillsIn(over);
  return { ...filesOf(under, (skill) => !replaced.includes(skill)), ...over };
}

function build(name: string, files: Sources): Skill {
  const own = Object.entries(filesOf(files, (skill) => skill === name));
  return buildSkill(
    name,
    new Map(own.map(([path, text]) => [path.slice(`${SKILLS}/${name}/`.length), Buffer.from(text)])),
  );
}

/** Throws if a skill does not load, or the change does not fit the harness. */
export function revised(parent: Candidate, change: HarnessChange, files: Sources = {}): Candidate {
  const written = skillsIn(files);
  const { name } = parent.harness;
  const kept = parent.library.skills.filter(({ manifest }) => !written.includes(manifest.name));
  const skills = [...kept, ...written.map((skill) => bindPacks(build(skill, files), parent.library))];
  const harness = resolveHarness(name, { ...change, extends: name }, { ...parent.library, skills });
  const unused = written.filter((skill) => !skillsOf(harness).includes(skill));
  if (unused.length) {
    const message = `the harness does not run ${unused.join(", ")}`;
    throw new HardeError({ code: "unused-skill", message, fix: "List it under add in the change, or leave it out." });
  }
  const harnesses = [harness, ...parent.library.harnesses.filter((other) => other.name !== name)];
  return { harness, library: { ...parent.library, skills, harnesses }, files: layered(parent.files, files) };
}

/** By what runs, whatever the revision says of itself. */
export function changedModules(before: Candidate, after: Candidate): Module[] {
  const contentOf = ({ harness, library }: Candidate, module: Module) =>
    harness.modules[module].map((entry) => [entry, findSkill(library, entry.skill).digest]);
  return MODULES.filter((module) => !isDeepStrictEqual(contentOf(before, module), contentOf(after, module)));
}
