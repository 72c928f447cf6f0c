import { HardeError, type Problem } from "../errors.ts";
import type { Locate } from "../files/document.ts";
import { validateSettings } from "../files/settings.ts";
import { suggest } from "../files/suggest.ts";
import type { Path } from "../files/validate.ts";
import type { HarnessFile } from "../generated/harness.ts";
import { digestOf } from "./digest.ts";
import { findHarness } from "./find.ts";
import { digestWith, packsOf } from "./skill-packs.ts";
import { type Harness, type HarnessEntry, type Library, MODULES, type Module, type Skill } from "./types.ts";

export const HARNESSES = "library/harnesses";

/** Folds a harness file onto the harness that it extends, which the library must hold. Throws every problem. */
export function resolveHarness(
  name: string,
  file: HarnessFile,
  library: Library,
  locate: Locate = () => ({}),
): Harness {
  const problems: Problem[] = [];
  const refuse = (path: Path, code: string, message: string, fix?: string) =>
    void problems.push({ code, message, fix, ...locate(path) });
  const skills = new Map(library.skills.map((skill) => [skill.manifest.name, skill]));
  const skillOf = (entry: HarnessEntry) => skills.get(entry.skill) as Skill;

  let parent: Harness | undefined;
  try {
    parent = file.extends === undefined ? undefined : findHarness(library, file.extends);
  } catch (error) {
    throw new HardeError((error as HardeError).problems.map((problem) => ({ ...problem, ...locate(["extends"]) })));
  }
  // Listing a module replaces its skills and their settings.
  const inherited = MODULES.flatMap((module) => (file[module] ? [] : (parent?.modules[module] ?? [])));
  const entries = new Map(structuredClone(inherited).map((entry) => [entry.skill, entry]));

  const present = (skill: string, path: Path) =>
    entries.get(skill) ??
    refuse(path, "unknown-skill", `"${skill}" is not in this harness`, suggest(skill, [...entries.keys()]));
  const add = (skill: string, path: Path, module?: Module) => {
    const actual = skills.get(skill)?.manifest.module;
    if (!actual) refuse(path, "unknown-skill", `there is no skill "${skill}"`, suggest(skill, [...skills.keys()]));
    else if (module && module !== actual)
      refuse(path, "wrong-module", `"${skill}" is a ${actual} skill`, `List it under ${actual}.`);
    else if (!entries.has(skill)) entries.set(skill, { skill, settings: {}, shadow: false });
  };

  file.remove?.forEach((skill, index) => void (present(skill, ["remove", index]) && entries.delete(skill)));
  for (const module of MODULES) file[module]?.forEach((skill, index) => void add(skill, [module, index], module));
  file.add?.forEach((skill, index) => void add(skill, ["add", index]));
  for (const key of ["enforce", "shadow"] as const) {
    for (const [index, skill] of (file[key] ?? []).entries()) {
      const entry = present(skill, [key, index]);
      if (entry) entry.shadow = key === "shadow";
    }
  }
  for (const [skill, settings] of Object.entries(file.settings ?? {})) {
    Object.assign(present(skill, ["settings", skill])?.settings ?? {}, structuredClone(settings));
  }
  for (const entry of entries.values()) {
    for (const { path, code, message, fix } of validateSettings(
      skillOf(entry).manifest.settings ?? {},
      entry.settings,
    )) {
      refuse(["settings", entry.skill, ...path], code, `in the settings of ${entry.skill}, ${message}`, fix);
    }
  }
  const extensions = library.packs.flatMap(({ manifest }) => (manifest.extends === undefined ? [] : [manifest.name]));
  for (const [index, pack] of (file.packs ?? []).entries()) {
    if (extensions.includes(pack)) continue;
    const message = `there is no pack "${pack}" that extends another`;
    refuse(["packs", index], "unknown-pack", message, suggest(pack, extensions));
  }
  if (problems.length) throw new HardeError(problems);

  const ofModule = (module: Module) =>
    [...entries.values()].filter((entry) => skillOf(entry).manifest.module === module);
  const modules = Object.fromEntries(MODULES.map((module) => [module, ofModule(module)])) as Harness["modules"];
  const trust = { system: true, user: true, ...parent?.trust, ...file.trust };
  const described = Object.entries(file.tools ?? {}).map(([tool, notes]) => [
    tool,
    { ...parent?.tools[tool], ...notes },
  ]);
  const tools = { ...parent?.tools, ...Object.fromEntries(described) };
  const packs = [...new Set([...(parent?.packs ?? []), ...(file.packs ?? [])])];
  const digests = MODULES.flatMap((module) => modules[module].map(skillOf)).map((skill) =>
    digestWith(skill.ownDigest, packsOf(skill, library, packs)),
  );
  const summary = file.summary ?? parent?.summary ?? "";
  return { name, summary, digest: digestOf({ modules, trust, tools, digests }), trust, tools, packs, modules };
}
