import { HardeError } from "../../runtime/errors.ts";
import { suggest } from "../../runtime/files/suggest.ts";
import { CONFIG } from "../../runtime/library/load.ts";
import { SKILLS } from "../../runtime/library/skill.ts";
import { readIfPresent } from "../../runtime/library/tree.ts";
import type { Tree } from "../../runtime/library/types.ts";
import { type Folder, namesIn, readFolders, sameFolder, sameText, skillAt, skillFiles, textOf } from "./folders.ts";
import { changedPacks, type Packs, packsIn, readersOf } from "./packs.ts";

type Folders = Map<string, Folder>;

interface Sides {
  /** The skills to check. */
  folders: Folders;
  /** The base's skills. */
  before: Folders;
}

export interface Selection extends Sides {
  /** The names of the packs to check, and the base's packs. */
  packs: { names: string[]; before: Packs };
  /** Whether the tree has no skill and no pack. */
  empty: boolean;
}

export interface Scope {
  /** Checks only these skills and packs, and the skills that read those packs. */
  names?: string[] | undefined;
  /** What versions are compared with. */
  base?: Tree | undefined;
  /** Checks only the skills and packs that differ from the base, and the skills that depend on them. */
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

/** The skills that differ, the `readers` of a changed pack, and those whose cases run beside any of them. */
async function changedSkills(tree: Tree, base: Tree, touched: string[] | undefined, readers: string[]): Promise<Sides> {
  const { folders, before } = await readSides(tree, base, touched);
  const all = [...folders.keys(), ...before.keys()];
  const changed = new Set(all.filter((name) => !sameFolder(folders.get(name), before.get(name))));
  const affected = new Set([...changed, ...readers]);
  const chosen = await readFolders(tree, [...affected, ...(await dependentsOf(tree, affected))]);
  return { folders: chosen, before: new Map([...[...chosen].filter(([name]) => !changed.has(name)), ...before]) };
}

function refuseUnknown(names: string[], known: Set<string>): void {
  const problems = names
    .filter((name) => !known.has(name))
    .map((name) => ({
      code: "unknown-skill",
      message: `there is no skill "${name}" in ${SKILLS}, and no such pack`,
      fix: suggest(name, [...known]),
    }));
  if (problems.length > 0) throw new HardeError(problems);
}

export async function select(tree: Tree, { names: asked, base, changed, touched }: Scope): Promise<Selection> {
  const known = new Set((await skillFiles(tree)).map(({ name }) => name));
  const [earlierPacks, packs] = await Promise.all([packsIn(base), packsIn(tree)]);
  const askedPacks = asked?.filter((name) => packs.has(name));
  refuseUnknown(asked ?? [], new Set([...known, ...packs.keys()]));
  const names = asked && [...asked, ...(await readersOf(tree, askedPacks ?? [], packs))];

  // Another upstream can change any skill's companions, packs and parents.
  const partial = changed && base && sameText(await readIfPresent(tree, CONFIG), await readIfPresent(base, CONFIG));
  const packNames = partial ? changedPacks(earlierPacks, packs) : [...packs.keys()];
  const { folders, before } = await (partial
    ? changedSkills(tree, base, touched, await readersOf(tree, packNames, packs))
    : readSides(tree, base, names));
  const chosenPacks = packNames.filter((name) => packs.has(name) && (askedPacks?.includes(name) ?? true));
  return {
    folders: new Map([...folders].filter(([name]) => names?.includes(name) ?? true)),
    before,
    packs: { names: chosenPacks, before: earlierPacks },
    empty: known.size + packs.size === 0,
  };
}
