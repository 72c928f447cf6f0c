import { HardeError } from "../runtime/errors.ts";
import { askGit, git, tryGit } from "./git.ts";

export interface Merge {
  /** Where the head left the base. */
  fork: string;
  /** The result, which no ref names. It is missing when there are conflicts. */
  commit: string | undefined;
  conflicts: string[];
}

/** For commits that no person is the author of. */
export const TOOL_IDENTITY = {
  GIT_AUTHOR_NAME: "harde",
  GIT_AUTHOR_EMAIL: "harde@invalid",
  GIT_COMMITTER_NAME: "harde",
  GIT_COMMITTER_EMAIL: "harde@invalid",
};

export async function forkPoint(root: string, base: string, head: string): Promise<string> {
  const fork = await askGit(root, ["merge-base", base, head]);
  if (fork) return fork;
  const fix = "In a shallow clone, run `git fetch --unshallow`, or check out with `fetch-depth: 0`.";
  throw new HardeError({ code: "no-merge-base", message: "the base and the head share no history here", fix });
}

export const isAncestor = async (root: string, ancestor: string, commit: string): Promise<boolean> =>
  ancestor === commit || (await askGit(root, ["merge-base", ancestor, commit])) === ancestor;

/** Merges two commits among git's objects, with no work tree or index. */
export async function merge(root: string, base: string, head: string): Promise<Merge> {
  const fork = await forkPoint(root, base, head);
  if (fork === base || fork === head) return { fork, commit: fork === base ? head : base, conflicts: [] };
  const options = ["--write-tree", "-z", "--name-only", "--no-messages"];
  const { code, stdout, stderr } = await tryGit(root, ["merge-tree", ...options, base, head]);
  const [tree, ...conflicts] = stdout.split("\0").filter(Boolean);
  if (!tree || code > 1) {
    throw new HardeError({
      code: "git",
      message: `git could not merge: ${stderr}`,
      fix: "It takes git 2.38 or later.",
    });
  }
  if (code === 1) return { fork, commit: undefined, conflicts };
  const commit = await git(root, ["commit-tree", tree, "-p", base, "-p", head, "-m", "Merge"], { env: TOOL_IDENTITY });
  return { fork, commit, conflicts };
}
