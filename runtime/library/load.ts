import { HardeError, type Problem } from "../errors.ts";
import { parseDocument, type Reading, readDocument } from "../files/document.ts";
import { suggest } from "../files/suggest.ts";
import { type Config, format as configFormat } from "../generated/config.ts";
import { type HarnessFile, format as harnessFormat } from "../generated/harness.ts";
import type { Pin } from "../generated/pin.ts";
import { bundledLibrary } from "./bundled.ts";
import { HARNESSES, resolveHarness } from "./harness.ts";
import { PACKS, readPacks } from "./pack.ts";
import { readSkills, SKILLS } from "./skill.ts";
import { bindPacks } from "./skill-packs.ts";
import { linkProblem, readIfPresent } from "./tree.ts";
import type { Library, Tree } from "./types.ts";

export const CONFIG = "skills.yaml";

export interface LoadOptions {
  /** Gives the signed release that `upstream` pins. */
  resolvePin?: ((pin: Pin, tree: Tree) => Promise<Library>) | undefined;
}

export interface Inspection {
  /** All that could be loaded, upstream's included. */
  library: Library;
  problems: Problem[];
  /** The names that the tree itself defines, loadable or not. */
  own: { skills: string[]; packs: string[]; harnesses: string[] };
}

export async function readConfig(tree: Tree): Promise<Config> {
  const content = await readIfPresent(tree, CONFIG);
  if (content) return parseDocument(configFormat, content, CONFIG);
  // Going on with the defaults would drop a pin without a word.
  for (const file of ["skills.yml", "skills.YAML", "skills.YML", "Skills.yaml"]) {
    if ((await tree.list(file)).length === 0) continue;
    throw new HardeError({ code: "wrong-name", file, message: "this file is not read", fix: `Name it ${CONFIG}.` });
  }
  return {};
}

export async function loadUpstream(
  { upstream = "bundled" }: Config,
  tree: Tree,
  options: LoadOptions,
): Promise<Library> {
  if (upstream === "bundled") return bundledLibrary();
  if (upstream === "none") return { release: "none", defaultHarness: "default", skills: [], packs: [], harnesses: [] };
  if (options.resolvePin) return options.resolvePin(upstream, tree);
  throw new HardeError({ code: "unresolved-pin", file: CONFIG, message: "a pinned upstream cannot be resolved here" });
}

const shadowing = (kind: string, name: string, file: string, fix: string): Problem => ({
  code: "shadows-upstream",
  file,
  message: `upstream already has a ${kind} "${name}"`,
  fix,
});

async function addPacks(tree: Tree, { library, problems, own }: Inspection): Promise<void> {
  const upstream = new Set(library.packs.map(({ manifest }) => manifest.name));
  const manifestOf = (name: string) => `${PACKS}/${name}/pack.yaml`;
  for (const [name, pack] of await readPacks(tree)) {
    own.packs.push(name);
    const fix = `Give yours another name, with "extends: ${name}", and list it under packs in your harness.`;
    if (pack instanceof HardeError) problems.push(...pack.problems);
    else if (upstream.has(name)) problems.push(shadowing("pack", name, manifestOf(name), fix));
    else library.packs.push(pack);
  }
  const bases = library.packs.flatMap(({ manifest }) => (manifest.extends === undefined ? [manifest.name] : []));
  library.packs = library.packs.filter(({ manifest: { name, extends: base } }) => {
    if (base === undefined || bases.includes(base)) return true;
    const message = `it extends "${base}", which is missing, broken or itself extends a pack`;
    problems.push({ code: "unknown-pack", file: manifestOf(name), message, fix: suggest(base, bases) });
    return false;
  });
}

async function addSkills(tree: Tree, { library, problems, own }: Inspection): Promise<void> {
  const upstream = new Set(library.skills.map(({ manifest }) => manifest.name));
  for (const [name, skill] of await readSkills(tree)) {
    own.skills.push(name);
    const file = `${SKILLS}/${name}/skill.yaml`;
    const fix = "Give yours another name, and record that one as its parent.";
    try {
      if (skill instanceof HardeError) throw skill;
      if (upstream.has(name)) problems.push(shadowing("skill", name, file, fix));
      else library.skills.push(bindPacks(skill, library));
    } catch (error) {
      if (!(error instanceof HardeError)) throw error;
      problems.push(...error.problems.map((problem) => ({ file, ...problem })));
    }
  }
}

async function readHarnessFiles(tree: Tree, problems: Problem[]): Promise<Map<string, Reading<HarnessFile>>> {
  const listing = await tree.list(HARNESSES);
  problems.push(...listing.filter(({ link }) => link).map(({ path }) => linkProblem(path)));
  const paths = listing.filter(({ link, path }) => !link && /\/[^./][^/]*\.ya?ml$/i.test(path)).map(({ path }) => path);
  const files = new Map<string, Reading<HarnessFile>>();
  for (const [index, content] of (await tree.read(paths)).entries()) {
    const file = paths[index] as string;
    const name = file.slice(HARNESSES.length + 1, file.lastIndexOf("."));
    if (files.has(name)) problems.push({ code: "duplicate", file, message: `two files define the harness "${name}"` });
    files.set(name, readDocument(harnessFormat, content, file));
  }
  return files;
}

async function addHarnesses(tree: Tree, { library, problems, own }: Inspection): Promise<void> {
  const files = await readHarnessFiles(tree, problems);
  own.harnesses.push(...files.keys());
  const started = new Set<string>();
  const resolved = new Set<string>();
  const add = (name: string): void => {
    const file = files.get(name);
    if (!file || started.has(name)) return;
    started.add(name);
    problems.push(...file.problems);
    const parent = file.value?.extends;
    const local = parent !== undefined && parent !== name && files.has(parent);
    if (local) add(parent);
    const before = { ...library };
    // A harness that fails to load must not leave upstream's of the same name in its place.
    library.harnesses = library.harnesses.filter((harness) => harness.name !== name);
    if (local && !resolved.has(parent)) {
      const message = `it extends "${parent}", which is broken or extends it in turn`;
      problems.push({ code: "bad-parent", message, ...file.locate(["extends"]) });
    } else if (file.value) {
      try {
        library.harnesses.push(resolveHarness(name, file.value, before, file.locate));
        resolved.add(name);
      } catch (error) {
        if (!(error instanceof HardeError)) throw error;
        problems.push(...error.problems);
      }
    }
  };
  for (const name of files.keys()) add(name);
}

/** Lays a tree's packs, skills and harnesses over its upstream. Only a bad `skills.yaml` or a failed pin throws. */
export async function inspectLibrary(tree: Tree, options: LoadOptions = {}): Promise<Inspection> {
  const config = await readConfig(tree);
  const upstream = await loadUpstream(config, tree, options);
  const library = {
    release: tree.label,
    defaultHarness: config.harness ?? upstream.defaultHarness,
    skills: [...upstream.skills],
    packs: [...upstream.packs],
    harnesses: [...upstream.harnesses],
  };
  const inspection: Inspection = { library, problems: [], own: { skills: [], packs: [], harnesses: [] } };
  await addPacks(tree, inspection);
  await addSkills(tree, inspection);
  await addHarnesses(tree, inspection);
  const names = [...library.harnesses.map(({ name }) => name), ...inspection.own.harnesses];
  if (config.harness !== undefined && !names.includes(config.harness)) {
    const message = `there is no harness "${config.harness}"`;
    inspection.problems.push({ code: "unknown-harness", file: CONFIG, message, fix: suggest(config.harness, names) });
  }
  return inspection;
}

export async function loadLibrary(tree: Tree, options: LoadOptions = {}): Promise<Library> {
  const { library, problems } = await inspectLibrary(tree, options);
  if (problems.length) throw new HardeError(problems);
  return library;
}
