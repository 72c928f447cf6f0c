import { existsSync } from "node:fs";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import { simpleGit } from "simple-git";
import { HardeError, messageOf } from "../runtime/errors.ts";

export interface GitOptions {
  input?: string | Buffer | undefined;
  /** Added to this process's environment. */
  env?: Record<string, string> | undefined;
}

/** For commands whose exit code is their answer. */
export async function tryGit(root: string, args: string[], { input, env }: GitOptions = {}) {
  const environment = { ...process.env, ...env };
  let [code, stderr] = [0, ""];
  try {
    const stdout = await simpleGit(root, {
      allowEnvironment: Object.keys(environment),
      allowConfig: ["*"],
      input: () => input,
      errors: (_error, { exitCode, stdErr }) => {
        [code, stderr] = [exitCode, Buffer.concat(stdErr).toString().trim()];
        return undefined;
      },
    })
      .env(environment)
      .raw(args);
    return { code, stdout, stderr };
  } catch (error) {
    throw new HardeError({ code: "git", message: `git could not run: ${messageOf(error)}` });
  }
}

/** What git printed, without the last line break. Any exit code but 0 throws. */
export async function git(root: string, args: string[], options?: GitOptions): Promise<string> {
  const { code, stdout, stderr } = await tryGit(root, args, options);
  if (code === 0) return stdout.replace(/\n$/, "");
  const fix = stderr.includes("not a git repository")
    ? "Run `git init` and commit, or name the repository with -C."
    : undefined;
  throw new HardeError({
    code: "git",
    message: `git ${args.find((arg) => !arg.startsWith("-"))} failed: ${stderr}`,
    fix,
  });
}

/** What git printed, or nothing if it said no. */
export async function askGit(root: string, args: string[]): Promise<string | undefined> {
  const { code, stdout } = await tryGit(root, args);
  return code === 0 ? stdout.trim() : undefined;
}

/** A name can move, but a full id that a repository has shown to be a commit stays one. */
const commits = new LRUCache<string, true>({ max: 1000 });

export async function findCommit(root: string, ref: string): Promise<string | undefined> {
  if (commits.has(`${root}\0${ref}`)) return ref;
  const commit = await askGit(root, ["rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`]);
  if (commit) commits.set(`${root}\0${commit}`, true);
  return commit;
}

export async function resolveCommit(root: string, ref: string): Promise<string> {
  const commit = await findCommit(root, ref);
  if (commit) return commit;
  // Outside a repository, this throws the better error.
  await git(root, ["rev-parse", "--git-dir"]);
  const fix =
    "Check the name. A new repository needs a first commit, and a shallow or single-branch clone may have to `git fetch` it first.";
  throw new HardeError({ code: "unknown-ref", message: `there is no commit "${ref}" in this repository`, fix });
}

/** The path from the top of the repository to `root`: empty, or ending in a slash. */
export async function prefixOf(root: string): Promise<string> {
  return existsSync(join(root, ".git")) ? "" : git(root, ["rev-parse", "--show-prefix"]);
}

export const treeOf = (root: string, commit: string): Promise<string> => git(root, ["rev-parse", `${commit}^{tree}`]);

export interface ChangedPath {
  /** From the top of the repository. */
  path: string;
  status: "added" | "changed" | "deleted";
}

/** A rename is a deletion and an addition, so that neither end of it is overlooked. */
export async function changedPaths(root: string, from: string, to: string): Promise<ChangedPath[]> {
  const listing = await git(root, ["diff-tree", "-r", "-z", "--name-status", "--ignore-submodules=none", from, to]);
  return [...listing.matchAll(/(\w)\0([^\0]+)\0/g)].map(([, letter, path = ""]) => ({
    path,
    status: letter === "A" ? "added" : letter === "D" ? "deleted" : "changed",
  }));
}

/** The values of a trailer in the messages of a range of commits. */
export async function trailers(root: string, range: string, key: string): Promise<string[]> {
  const format = `--format=%(trailers:key=${key},valueonly,unfold)`;
  return (await git(root, ["log", "--no-show-signature", format, range, "--"])).split("\n").filter(Boolean);
}

/** One commit of a range for each pair of an author's and a committer's address, which is what a forge credits by. */
export async function commitPerIdentity(root: string, range: string): Promise<string[]> {
  const log = await git(root, ["log", "--no-show-signature", "--format=%H %ae %ce", range, "--"]);
  const commits = [...log.matchAll(/^(\w+) (.*)$/gm)].map(([, commit = "", identity]) => [identity, commit] as const);
  return [...new Map(commits).values()];
}
