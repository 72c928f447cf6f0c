/** A tree's own packs: which of them have changed, and which skills read them. */
import { HardeError } from "../../runtime/errors.ts";
import { PACKS, readPacks } from "../../runtime/library/pack.ts";
import type { Pack, Tree } from "../../runtime/library/types.ts";
import { namesIn, skillFiles } from "./folders.ts";

/** By name. One that does not load has no value. */
export type Packs = Map<string, Pack | undefined>;

/** The pack that a path belongs to. */
export const packAt = (path = ""): string | undefined =>
  path.startsWith(`${PACKS}/`) ? path.slice(PACKS.length + 1).split("/")[0] : undefined;

export async function packsIn(tree: Tree | undefined): Promise<Packs> {
  const packs = tree ? [...(await readPacks(tree))] : [];
  return new Map(packs.map(([name, pack]) => [name, pack instanceof HardeError ? undefined : pack]));
}

export function changedPacks(before: Packs, after: Packs): string[] {
  const stateOf = (pack: Pack | undefined) => pack && JSON.stringify([pack.manifest, pack.digest]);
  const names = [...new Set([...before.keys(), ...after.keys()])];
  return names.filter((name) => !after.get(name) || stateOf(before.get(name)) !== stateOf(after.get(name)));
}

/** The skills whose manifests mention one of these packs, or a pack that extends one of them. */
export async function readersOf(tree: Tree, names: string[], packs: Packs): Promise<string[]> {
  if (names.length === 0) return [];
  const extensions = [...packs].filter(([, pack]) => names.includes(pack?.manifest.extends ?? ""));
  const wanted = new Set([...names, ...extensions.map(([name]) => name)]);
  const manifests = (await skillFiles(tree)).filter(({ file, unsafe }) => file === "skill.yaml" && !unsafe);
  const contents = await tree.read(manifests.map(({ path }) => path));
  return manifests.filter((_, at) => namesIn(contents[at]).some((word) => wanted.has(word))).map(({ name }) => name);
}
