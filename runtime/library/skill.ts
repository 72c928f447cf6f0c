import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { transform } from "sucrase";
import { HardeError, messageOf, type Problem } from "../errors.ts";
import { readDocument } from "../files/document.ts";
import { validateSettings } from "../files/settings.ts";
import { decode } from "../files/text.ts";
import { format } from "../generated/skill.ts";
import { API_VERSION } from "../skill/verdicts.ts";
import { digestOf } from "./digest.ts";
import { linkProblem } from "./tree.ts";
import type { Skill, SkillManifest, Tree } from "./types.ts";

export const SKILLS = "library/skills";
const SIZE_LIMIT = 16 * 2 ** 20;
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

function buildAnew(name: string, files: Map<string, Uint8Array>): Skill {
  const problems: Problem[] = [];
  const pathOf = (file: string) => `${SKILLS}/${name}/${file}`;
  const textOf = (file: string) => {
    const content = files.get(file);
    if (!content) problems.push({ code: "missing-file", file: pathOf(file), message: "a skill needs this file" });
    else if (content.length > SIZE_LIMIT)
      problems.push({ code: "too-large", file: pathOf(file), message: "this is over the limit of 16 MiB" });
    else return decode(content).replace(/\r\n?/g, "\n");
  };

  const [description, source] = [textOf("skill.yaml"), textOf("skill.ts")];
  const manifest =
    description === undefined ? undefined : readManifest(name, description, pathOf("skill.yaml"), problems);
  const code = compile(source ?? "", pathOf("skill.ts"), problems);
  const data: Record<string, string> = {};
  for (const file of [...files.keys()].filter((file) => file.endsWith(".json"))) {
    try {
      data[file] = JSON.stringify(JSON.parse(textOf(file) ?? "null"));
    } catch (error) {
      problems.push({ code: "bad-syntax", file: pathOf(file), message: messageOf(error) });
    }
  }
  if (!manifest || problems.length) throw new HardeError(problems);

  const { module, api = 1, needsModel = false, when = {}, settings = {} } = manifest;
  return { manifest, digest: digestOf({ module, api, needsModel, when, settings, source, data }), code, data };
}

/** A gate or a search reads many versions of a library, in which most skills are the same. */
const built = new LRUCache<string, Skill>({
  maxSize: 2 ** 26,
  sizeCalculation: ({ code, data }) =>
    Object.values(data).reduce((size, text) => size + text.length, code.length + 1000),
});

/** Builds a skill from the files of its directory, by name. Throws every problem that it finds. */
export function buildSkill(name: string, files: Map<string, Uint8Array>): Skill {
  const key = JSON.stringify([name, [...files].map(([file, content]) => [file, hash("sha256", content)])]);
  const skill = built.get(key) ?? buildAnew(name, files);
  built.set(key, skill);
  return skill;
}

/** The skills at or below a path, each built or refused, by the name of its directory. */
export async function readSkills(tree: Tree, path = SKILLS): Promise<Map<string, Skill | HardeError>> {
  const listing = await tree.list(path);
  const split = (file: string) => {
    const [name = "", ...rest] = file.slice(SKILLS.length + 1).split("/");
    return { name, file: rest.join("/") };
  };
  // Hidden files are what editors and file managers leave behind.
  const visible = listing.filter((entry) => entry.link || (split(entry.path).file && !entry.path.includes("/.")));
  const wanted = visible.filter((entry) => !entry.link && isLoaded(split(entry.path).file));
  const contents = await tree.read(wanted.map((entry) => entry.path));

  const directories = new Map(visible.map((entry) => [split(entry.path).name, new Map<string, Uint8Array>()]));
  for (const [index, entry] of wanted.entries()) {
    const { name, file } = split(entry.path);
    directories.get(name)?.set(file, contents[index] as Uint8Array);
  }
  const skills = new Map<string, Skill | HardeError>();
  const unsafe = listing.filter((entry) => entry.link || entry.path.split("/").includes(".."));
  for (const entry of unsafe) {
    const climbs = { code: "bad-path", file: entry.path, message: 'a path may not hold ".."' };
    skills.set(split(entry.path).name, new HardeError(entry.link ? linkProblem(entry.path) : climbs));
  }
  for (const [name, files] of directories) {
    try {
      if (!skills.has(name)) skills.set(name, buildSkill(name, files));
    } catch (error) {
      if (!(error instanceof HardeError)) throw error;
      skills.set(name, error);
    }
  }
  return skills;
}

/** One skill of a tree, or nothing if it has none of that name. */
export async function loadSkill(tree: Tree, name: string): Promise<Skill | undefined> {
  const [skill] = (await readSkills(tree, `${SKILLS}/${name}`)).values();
  if (skill instanceof HardeError) throw skill;
  return skill;
}
