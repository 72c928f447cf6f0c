import { LRUCache } from "lru-cache";
import { simpleGit } from "simple-git";
import { HardeError } from "../runtime/errors.ts";
import { isWithin } from "../runtime/library/tree.ts";
import type { Tree } from "../runtime/library/types.ts";
import { git, resolveCommit } from "./git.ts";

export interface CommitTree extends Tree {
  /** The commit's full id. */
  commit: string;
}

const LINK_MODES = ["120000", "160000"];

/** Reads many blobs with one process. */
async function readBlobs(directory: string, ids: string[]): Promise<Uint8Array[]> {
  if (ids.length === 0) return [];
  const reader = simpleGit({ baseDir: directory, input: () => `${ids.join("\n")}\n`, completion: { onExit: false } });
  const output: Buffer = await reader.binaryCatFile(["--batch"]);
  let at = 0;
  return ids.map((id) => {
    const start = output.indexOf("\n", at) + 1;
    const [, kind, size] = output.toString("latin1", at, start - 1).split(" ");
    if (kind !== "blob") throw new HardeError({ code: "missing-object", message: `git does not have the file ${id}` });
    at = start + Number(size) + 1;
    return output.subarray(start, at - 1);
  });
}

/** Every content that a file has had in a commit's history, newest first. */
export async function fileHistory(root: string, commit: string, file: string): Promise<Uint8Array[]> {
  const options = ["--full-history", "-m", "--root", "--raw", "--no-abbrev", "--no-show-signature", "--format="];
  const log = await git(root, ["log", ...options, commit, "--", file]);
  const ids = [...log.matchAll(/^:\d+ 100\d+ \w+ (\w+) /gm)].map(([, id = ""]) => id);
  return readBlobs(root, ids);
}

/** An id names its content for good, and the sides of a change share most of their files. */
const blobs = new LRUCache<string, Uint8Array>({ maxSize: 2 ** 25, sizeCalculation: ({ length }) => length + 1 });

async function recallBlobs(directory: string, ids: string[]): Promise<Uint8Array[]> {
  const known = ids.map((id) => blobs.get(id));
  const fresh = (
    await readBlobs(
      directory,
      ids.filter((_, index) => !known[index]),
    )
  ).values();
  return ids.map((id, index) => {
    const content = known[index] ?? (fresh.next().value as Uint8Array);
    blobs.set(id, content);
    return content;
  });
}

const listings = new LRUCache<string, string>({ maxSize: 2 ** 24, sizeCalculation: ({ length }) => length + 1 });

async function recallListing(directory: string, commit: string): Promise<string> {
  const key = `${directory}\0${commit}`;
  const listing = listings.get(key) ?? (await git(directory, ["ls-tree", "-r", "-z", commit]));
  listings.set(key, listing);
  return listing;
}

/** The files of a commit, at and below a directory of its repository. The work tree and the index play no part. */
export async function commitTree(directory: string, ref: string): Promise<CommitTree> {
  const commit = await resolveCommit(directory, ref);
  const listing = await recallListing(directory, commit);
  const files = new Map<string, { id: string; link: boolean }>();
  for (const [, mode = "", id = "", path = ""] of listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g)) {
    files.set(path, { id, link: LINK_MODES.includes(mode) });
  }
  const all = [...files].map(([path, { link }]) => ({ path, link })).sort((a, b) => (a.path < b.path ? -1 : 1));
  const idOf = (file: string) => {
    const id = files.get(file)?.id;
    if (!id) throw new HardeError({ code: "missing-file", file, message: `there is no such file in ${ref}` });
    return id;
  };
  return {
    commit,
    label: commit.slice(0, 12),
    list: async (top) => all.filter(({ path, link }) => isWithin(path, top) || (link && top.startsWith(`${path}/`))),
    read: async (paths) => recallBlobs(directory, paths.map(idOf)),
  };
}
