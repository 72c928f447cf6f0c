import { HardeError } from "../../runtime/errors.ts";
import { suggest } from "../../runtime/files/suggest.ts";
import { CONFIG } from "../../runtime/library/load.ts";
import { SKILLS } from "../../runtime/library/skill.ts";
import { readIfPresent } from "../../runtime/library/tree.ts";
import type { Tree } from "../../runtime/library/types.ts";
import { type Folder, namesIn, readFolders, sameFolder, sameText, skillAt, skillFiles, textOf } from "./folders.ts";

type Folders = Map<string, Folder>;

interface Sides {
  /** The skills to check. */
  folders: Folders;
  /** The base's skills. */
  before: Folders;
}

export interface Selection extends Sides {
  /** Whether the tree has no skills at all. */
  empty: boolean;
}

export interface Scope {
  /** Checks only these skills, and no harness. */
  names?: string[] | undefined;
  /** What versions are compared with. */
  base?: Tree | undefined;
  /** Checks only the skills that differ from the base. */
  changed?: boolean | undefined;
  /** With `changed`, the only skills that can differ from the base. It spares comparing the rest. */
  touched?: string[] | undefined;
}

/** The skills whose cases run beside one of these. */
async function dependentsOf(tree: Tree, names: Set<string>): Promise<string[]> {
  if (names.size === 0) return [];
  const listing = await tree.list(SKILLS);
  const paths = listing.filter(({ path, link }) => !link && path.endsWith("/cases.yaml")).map(({ path }) => path);
  const depends = (await tree.read(paths)).map(
    (cases) => /\bwith["']?\s*:/.test(textOf(cases)) && namesIn(cases).some((name) => names.has(name)),
  );
  return paths.flatMap((path, at) => (depends[at] && skillAt(path)) || []);
}

async function readSides(tree: Tree, base: Tree | undefined, names: string[] | undefined) {
  const [before, folders] = await Promise.all([base ? readFolders(base, names) : new Map(), readFolders(tree, names)]);
  return { before: before as Folders, folders };
}

/** The skills that differ, and those whose cases run beside one that differs or is gone. */
async function changedSkills(tree: Tree, base: Tree, touched: string[] | undefined): Promise<Sides> {
  const { folders, before } = await readSides(tree, base, touched);
  const all = [...folders.keys(), ...before.keys()];
  const changed = new Set(all.filter((name) => !sameFolder(folders.get(name), before.get(name))));
  const chosen = await readFolders(tree, [...changed, ...(await dependentsOf(tree, changed))]);
  return { folders: chosen, before: new Map([...[...chosen].filter(([name]) => !changed.has(name)), ...before]) };
}

function refuseUnknown(names: string[], known: Set<string>): void {
  const problems = names
    .filter((name) => !known.has(name))
    .map((name) => ({
      code: "unknown-skill",
      message: `there is no skill "${name}" in ${SKILLS}`,
      fix: suggest(name, [...known]),
    }));
  if (problems.length > 0) throw new HardeError(problems);
}

export async function select(tree: Tree, { names, base, changed, touched }: Scope): Promise<Selection> {
  const known = new Set((await skillFiles(tree)).map(({ name }) => name));
  refuseUnknown(names ?? [], known);
  // Another upstream can change any skill's companions and parents.
  const partial = changed && base && sameText(await readIfPresent(tree, CONFIG), await readIfPresent(base, CONFIG));
  const { folders, before } = await (partial ? changedSkills(tree, base, touched) : readSides(tree, base, names));
  const named = [...folders].filter(([name]) => names?.includes(name) ?? true);
  return { folders: new Map(named), before, empty: known.size === 0 };
}
