import { transform } from "sucrase";
import { HardeError, messageOf, type Problem } from "../errors.ts";
import { readDocument } from "../files/document.ts";
import { validateSettings } from "../files/settings.ts";
import { format } from "../generated/skill.ts";
import { API_VERSION } from "../skill/verdicts.ts";
import { digestOf } from "./digest.ts";
import { builtOnce, type Files, openDirectory, readDirectories } from "./directory.ts";
import type { Skill, SkillManifest, Tree } from "./types.ts";

export const SKILLS = "library/skills";
const FIX_IMPORT = 'A skill is one file, and imports only "harde/skill".';

/** A skill's files by their paths in the repository. */
export const inFolder = <Content>(name: string, files: Record<string, Content>): Record<string, Content> =>
  Object.fromEntries(Object.entries(files).map(([file, content]) => [`${SKILLS}/${name}/${file}`, content]));

/** Whether a file of a skill's directory takes part in its behaviour. */
export const isLoaded = (name: string) => name === "skill.yaml" || name === "skill.ts" || name.endsWith(".json");

function compile(source: string, file: string, problems: Problem[]): string {
  try {
    const { code } = transform(source, { transforms: ["typescript", "imports"], disableESTransforms: true });
    // The sandbox has no other module to give; this only says so sooner, with a line.
    for (const { 2: name, index } of code.matchAll(/\brequire\((['"])(.*?)\1\)/g)) {
      if (name === "harde/skill" || !/= $|; ?$|^$/.test(code.slice(Math.max(0, index - 2), index))) continue;
      const line = code.slice(0, index).split("\n").length;
      problems.push({ code: "bad-import", file, line, column: 1, message: `it imports "${name}"`, fix: FIX_IMPORT });
    }
    // No bundler reads this mark, and the sandbox would set it at every event.
    return code.replace('Object.defineProperty(exports, "__esModule", {value: true});', "");
  } catch (error) {
    const { loc } = error as { loc?: { line: number; column: number } };
    problems.push({ code: "bad-syntax", file, line: loc?.line, column: loc?.column, message: messageOf(error) });
    return "";
  }
}

function readManifest(name: string, text: string, file: string, problems: Problem[]): SkillManifest | undefined {
  const { value: manifest, problems: found, locate } = readDocument(format, text, file);
  problems.push(...found);
  if (!manifest) return undefined;
  const refuse = (key: string, code: string, message: string, fix?: string) =>
    problems.push({ code, message, fix, ...locate([key]) });
  if (manifest.name !== name) {
    refuse(
      "name",
      "wrong-name",
      `the name is "${manifest.name}" but the directory is "${name}"`,
      "Make them the same.",
    );
  }
  if ((manifest.api ?? 1) > API_VERSION) {
    refuse("api", "newer-api", `${name} needs skill API ${manifest.api}, and this is ${API_VERSION}`, "Upgrade harde.");
  }
  if (manifest.needsModel && manifest.module !== "monitor")
    refuse("needsModel", "bad-value", "only a monitor can ask the model");
  for (const path of Object.keys(manifest.stricter ?? {})) {
    if (!Object.hasOwn(manifest.settings ?? {}, path.split(".")[0] as string))
      refuse("stricter", "bad-value", `stricter names "${path}", which is no setting`);
  }
  try {
    for (const flaw of validateSettings(manifest.settings ?? {}, {})) {
      if (flaw.path.length) refuse("settings", "bad-default", `the default of ${flaw.message}`);
    }
  } catch (error) {
    refuse("settings", "bad-schema", `the settings are not JSON Schemas: ${messageOf(error)}`);
  }
  return manifest;
}

/**
 * Builds a skill from the files of its directory, by name. Throws every problem that it finds.
 * Its digest covers its packs only once `bindPacks` has found them in a library.
 */
export const buildSkill = builtOnce((name: string, files: Files): Skill => {
  const problems: Problem[] = [];
  const { pathOf, textOf, readData } = openDirectory(`${SKILLS}/${name}`, files, problems);
  const [description, source] = [textOf("skill.yaml"), textOf("skill.ts")];
  const manifest =
    description === undefined ? undefined : readManifest(name, description, pathOf("skill.yaml"), problems);
  const code = compile(source ?? "", pathOf("skill.ts"), problems);
  const data = readData();
  if (!manifest || problems.length) throw new HardeError(problems);

  const { module, api = 1, needsModel = false, when = {}, settings = {}, packs } = manifest;
  const digest = digestOf({ module, api, needsModel, when, settings, packs, source, data });
  return { manifest, digest, ownDigest: digest, code, data };
});

/** The skills at or below a path, each built or refused, by the name of its directory. */
export const readSkills = (tree: Tree, path = SKILLS) => readDirectories(tree, SKILLS, path, isLoaded, buildSkill);

/** One skill of a tree, or nothing if it has none of that name. */
export async function loadSkill(tree: Tree, name: string): Promise<Skill | undefined> {
  const [skill] = (await readSkills(tree, `${SKILLS}/${name}`)).values();
  if (skill instanceof HardeError) throw skill;
  return skill;
}
