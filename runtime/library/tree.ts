import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { HardeError } from "../errors.ts";
import type { Tree } from "./types.ts";

type Listing = Awaited<ReturnType<Tree["list"]>>;

const byPath = (a: { path: string }, b: { path: string }) => (a.path < b.path ? -1 : 1);
export const isWithin = (path: string, top: string) => top === "" || path === top || path.startsWith(`${top}/`);

/** A directory on disk. It reads synchronously, which is several times faster for many small files. */
export function workTree(root: string): Tree {
  const walk = (directory: string): Listing =>
    readdirSync(join(root, directory), { withFileTypes: true }).flatMap((entry) => {
      const path = directory ? `${directory}/${entry.name}` : entry.name;
      if (entry.isDirectory()) return entry.name === ".git" ? [] : walk(path);
      return entry.isFile() || entry.isSymbolicLink() ? [{ path, link: entry.isSymbolicLink() }] : [];
    });
  return {
    label: "work tree",
    async list(top) {
      let path = "";
      for (const step of top.split("/").filter(Boolean)) {
        path = path ? `${path}/${step}` : step;
        const found = lstatSync(join(root, path), { throwIfNoEntry: false });
        if (found?.isSymbolicLink()) return [{ path, link: true }];
        if (!found?.isDirectory()) return found && path === top ? [{ path, link: false }] : [];
      }
      return walk(path).sort(byPath);
    },
    read: async (paths) => paths.map((path) => readFileSync(join(root, path))),
  };
}

/** A tree with some files replaced, added or, where they are null, deleted. */
export function overlay(base: Tree, files: Record<string, string | Uint8Array | null>): Tree {
  const changed = (path: string) => Object.hasOwn(files, path);
  return {
    label: base.label,
    async list(top) {
      const added = Object.keys(files).filter((path) => files[path] !== null && isWithin(path, top));
      const kept = (await base.list(top)).filter(({ path }) => !changed(path));
      return [...kept, ...added.map((path) => ({ path, link: false }))].sort(byPath);
    },
    async read(paths) {
      const inherited = (await base.read(paths.filter((path) => !changed(path)))).values();
      return paths.map((path) => {
        const content = changed(path) ? files[path] : inherited.next().value;
        if (content == null)
          throw new HardeError({ code: "missing-file", file: path, message: "there is no such file" });
        return typeof content === "string" ? Buffer.from(content) : content;
      });
    },
  };
}

export const memoryTree = (files: Record<string, string | Uint8Array>): Tree =>
  overlay({ label: "memory", list: async () => [], read: async () => [] }, files);

/** A link could bring in a file that no reviewer has seen. */
export const linkProblem = (file: string) => ({
  code: "link",
  file,
  message: "this is a symbolic link, which a library may not hold",
  fix: "Replace it with the file itself.",
});

/** One file's content, if it is there. */
export async function readIfPresent(tree: Tree, path: string): Promise<Uint8Array | undefined> {
  const [entry] = await tree.list(path);
  if (entry?.link) throw new HardeError(linkProblem(entry.path));
  return entry?.path === path ? (await tree.read([path]))[0] : undefined;
}
