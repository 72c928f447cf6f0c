import { decode } from "../../runtime/files/text.ts";
import { HARNESSES } from "../../runtime/library/harness.ts";
import { SKILLS } from "../../runtime/library/skill.ts";
import type { Tree } from "../../runtime/library/types.ts";

/** A skill's files by name. A link has no content. */
export type Folder = Map<string, Uint8Array | undefined>;

/** The skill that a path belongs to. */
export const skillAt = (path = ""): string | undefined =>
  path.startsWith(`${SKILLS}/`) ? path.slice(SKILLS.length + 1).split("/")[0] : undefined;

/** The files of all skills, without the hidden ones that editors leave behind. */
export async function skillFiles(tree: Tree) {
  return (await tree.list(SKILLS)).flatMap(({ path, link }) => {
    const name = skillAt(path);
    if (name === undefined) return [];
    const file = path.slice(SKILLS.length + name.length + 2);
    const unsafe = link || path.includes("/../");
    return unsafe || (file && !path.includes("/.")) ? [{ path, name, file, unsafe }] : [];
  });
}

/** Each skill's files, unparsed: all skills, or the named ones. */
export async function readFolders(tree: Tree, names?: string[]): Promise<Map<string, Folder>> {
  const wanted = names && new Set(names);
  const listing = (await skillFiles(tree)).filter(({ name }) => wanted?.has(name) ?? true);
  const contents = (await tree.read(listing.filter(({ unsafe }) => !unsafe).map(({ path }) => path))).values();
  const folders = new Map<string, Folder>();
  for (const { name, file, unsafe } of listing) {
    folders.set(name, (folders.get(name) ?? new Map()).set(file, unsafe ? undefined : contents.next().value));
  }
  return folders;
}

export const textOf = (content: Uint8Array | undefined): string =>
  content ? decode(content).replace(/\r\n?/g, "\n") : "";

export const sameText = (a: Uint8Array | undefined, b: Uint8Array | undefined): boolean =>
  a && b ? Buffer.compare(a, b) === 0 || textOf(a) === textOf(b) : a === b;

export const sameFolder = (a: Folder | undefined, b: Folder | undefined): boolean =>
  !!a && a.size === b?.size && [...a].every(([file, content]) => b.has(file) && sameText(content, b.get(file)));

/** Every word of a file that could name a skill. That is far cheaper than parsing it. */
export const namesIn = (content: Uint8Array | undefined): string[] => textOf(content).match(/[a-z][a-z\d-]*/g) ?? [];

/** A tree with only these skills and those that they or a harness mention, so that the rest is never compiled. */
export async function narrow(tree: Tree, folders: Folder[], names: string[]): Promise<Tree> {
  const harnesses = (await tree.list(HARNESSES)).filter(({ link }) => !link).map(({ path }) => path);
  const mentions = folders.flatMap((folder) => [folder.get("cases.yaml"), folder.get("skill.yaml")]);
  const kept = new Set([undefined, ...names, ...[...mentions, ...(await tree.read(harnesses))].flatMap(namesIn)]);
  return { ...tree, list: async (top) => (await tree.list(top)).filter(({ path }) => kept.has(skillAt(path))) };
}

/** A tree that lists each path once. */
export function withCachedListings(tree: Tree): Tree {
  const listings = new Map<string, ReturnType<Tree["list"]>>();
  return {
    label: tree.label,
    read: (paths) => tree.read(paths),
    list: (top) => listings.get(top) ?? (listings.set(top, tree.list(top)).get(top) as ReturnType<Tree["list"]>),
  };
}
