import { HardeError } from "../../runtime/errors.ts";
import { suggest } from "../../runtime/files/suggest.ts";
import { CONFIG } from "../../runtime/library/load.ts";
import { SKILLS } from "../../runtime/library/skill.ts";
import { readIfPresent } from "../../runtime/library/tree.ts";
import type { Tree } from "../../runtime/library/types.ts";
import { type Folder, namesIn, readFolders, sameFolder, sameText, skillAt, textOf } from "./folders.ts";

type Folders = Map<string, Folder>;

export interface Selection {
  /** The skills to check. */
  folders: Folders;
  /** The base's skills. */
  before: Folders;
  /** Whether the tree has no skills at all. */
  empty: boolean;
}

/** The skills that differ, and those whose cases run beside one that differs or is gone. */
export function changedSkills(folders: Folders, before: Folders): string[] {
  const all = new Set([...folders.keys(), ...before.keys()]);
  const changed = new Set([...all].filter((name) => !sameFolder(folders.get(name), before.get(name))));
  const dependsOnChange = (cases: Uint8Array | undefined) =>
    /\bwith["']?\s*:/.test(textOf(cases)) && namesIn(cases).some((name) => changed.has(name));
  return [...folders]
    .filter(([name, folder]) => changed.has(name) || dependsOnChange(folder.get("cases.yaml")))
    .map(([name]) => name);
}

async function refuseUnknown(tree: Tree, names: string[]): Promise<void> {
  if (names.length === 0) return;
  const known = [...new Set((await tree.list(SKILLS)).flatMap(({ path }) => skillAt(path) ?? []))];
  const message = (name: string) => `there is no skill "${name}" in ${SKILLS}`;
  throw new HardeError(
    names.map((name) => ({ code: "unknown-skill", message: message(name), fix: suggest(name, known) })),
  );
}

export async function select(tree: Tree, base?: Tree, names?: string[], changed = false): Promise<Selection> {
  const [before, all] = await Promise.all([base ? readFolders(base, names) : new Map(), readFolders(tree, names)]);
  await refuseUnknown(tree, names?.filter((name) => !all.has(name)) ?? []);
  // Another upstream can change any skill's companions and parents.
  const partial = changed && base && sameText(await readIfPresent(tree, CONFIG), await readIfPresent(base, CONFIG));
  const chosen = partial ? new Set(changedSkills(all, before)) : all;
  return { folders: new Map([...all].filter(([name]) => chosen.has(name))), before, empty: !names && all.size === 0 };
}
