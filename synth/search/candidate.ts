import { isDeepStrictEqual } from "node:util";
import { linkSkill } from "../../runtime/engine/index.ts";
import { HardeError } from "../../runtime/errors.ts";
import { findSkill } from "../../runtime/library/find.ts";
import { resolveHarness } from "../../runtime/library/harness.ts";
import { buildPack, PACKS } from "../../runtime/library/pack.ts";
import { buildSkill, SKILLS } from "../../runtime/library/skill.ts";
import { bindPacks } from "../../runtime/library/skill-packs.ts";
import { type Harness, MODULES, type Module } from "../../runtime/library/types.ts";
import { skillAt } from "../../verify/skills/folders.ts";
import type { HarnessChange } from "../proposers/types.ts";
import type { Candidate } from "./types.ts";

type Sources = Record<string, string>;

export const skillsIn = (files: Sources): string[] => [
  ...new Set(Object.keys(files).flatMap((path) => skillAt(path) ?? [])),
];

export const packsIn = (files: Sources): string[] => [
  ...new Set(Object.keys(files).flatMap((path) => (path.startsWith(`${PACKS}/`) && path.split("/")[2]) || [])),
];

/** A file that belongs to no skill, such as a pack's, is asked about under the empty name. */
export const filesOf = (files: Sources, wanted: (skill: string) => boolean): Sources =>
  Object.fromEntries(Object.entries(files).filter(([path]) => wanted(skillAt(path) ?? "")));

export const skillsOf = ({ modules }: Harness): string[] =>
  MODULES.flatMap((module) => modules[module].map(({ skill }) => skill));

/** `over` replaces whole skills, so that a file which it leaves out is gone. */
export function layered(under: Sources, over: Sources): Sources {
  const replaced = skillsIn(over);
  return { ...filesOf(under, (skill) => !replaced.includes(skill)), ...over };
}

function folderOf(path: string, files: Sources): Map<string, Uint8Array> {
  const own = Object.entries(files).filter(([file]) => file.startsWith(`${path}/`));
  return new Map(own.map(([file, text]) => [file.slice(path.length + 1), Buffer.from(text)]));
}

/** Throws if a skill does not load, or the change does not fit the harness. */
export function revised(parent: Candidate, change: HarnessChange, files: Sources = {}): Candidate {
  const written = skillsIn(files);
  const { name } = parent.harness;
  const besides = <T extends { manifest: { name: string } }>(all: T[], names: string[]) =>
    all.filter(({ manifest }) => !names.includes(manifest.name));
  const packs = [
    ...besides(parent.library.packs, packsIn(files)),
    ...packsIn(files).map((pack) => buildPack(pack, folderOf(`${PACKS}/${pack}`, files))),
  ];
  const skills = [
    ...besides(parent.library.skills, written),
    ...written.map((skill) => bindPacks(buildSkill(skill, folderOf(`${SKILLS}/${skill}`, files)), { packs })),
  ];
  const harness = resolveHarness(name, { ...change, extends: name }, { ...parent.library, skills, packs });
  const unused = written.filter((skill) => !skillsOf(harness).includes(skill));
  if (unused.length) {
    const message = `the harness does not run ${unused.join(", ")}`;
    throw new HardeError({ code: "unused-skill", message, fix: "List it under add in the change, or leave it out." });
  }
  const harnesses = [harness, ...parent.library.harnesses.filter((other) => other.name !== name)];
  return { harness, library: { ...parent.library, skills, packs, harnesses }, files: layered(parent.files, files) };
}

/** Notes on tools say which calls get a second look, and `escalates` says which of them the monitor decides. */
const moduleOfNote = (key: string): Module => (key === "escalates" ? "monitor" : "trigger");

/** By what runs, whatever the revision says of itself. */
export function changedModules(before: Candidate, after: Candidate): Module[] {
  const contentOf = ({ harness, library }: Candidate, module: Module) => [
    harness.modules[module].map((entry) => [
      entry,
      linkSkill(findSkill(library, entry.skill), library, harness.packs).digest,
    ]),
    Object.entries(harness.tools).flatMap(([tool, notes]) =>
      Object.entries(notes).flatMap(([key, value]) => (moduleOfNote(key) === module ? [[tool, key, value]] : [])),
    ),
  ];
  return MODULES.filter((module) => !isDeepStrictEqual(contentOf(before, module), contentOf(after, module)));
}
