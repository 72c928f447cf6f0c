import { editTree } from "../../forge/commits.ts";
import { askGit, findCommit, git, resolveCommit, treeOf } from "../../forge/git.ts";
import { forkPoint, merge, TOOL_IDENTITY } from "../../forge/merge.ts";
import { defaultBranch, fetchRef, type Remote } from "../../forge/remote.ts";
import { HardeError } from "../../runtime/errors.ts";
import { CONFIG, readConfig } from "../../runtime/library/load.ts";
import { workTree } from "../../runtime/library/tree.ts";

export interface Target {
  branch: string;
  commit: string;
}

async function localBranch(root: string, remote: Remote | undefined): Promise<string> {
  const tracked = remote && (await askGit(root, ["rev-parse", "--abbrev-ref", `refs/remotes/${remote.name}/HEAD`]));
  if (tracked) return tracked.slice(remote.name.length + 1);
  for (const name of ["main", "master"]) if (await findCommit(root, `refs/heads/${name}`)) return name;
  return (await git(root, ["branch", "--show-current"])) || "HEAD";
}

/** The branch to merge into, at the remote's tip. Offline, it is taken as it was last fetched. */
export async function findTarget(
  root: string,
  remote: Remote | undefined,
  wanted: string | undefined,
  online: boolean,
): Promise<Target> {
  const prefix = `${remote?.name}/`;
  const named = remote && wanted?.startsWith(prefix) ? wanted.slice(prefix.length) : wanted;
  const branch = named ?? ((remote && online && (await defaultBranch(remote))) || (await localBranch(root, remote)));
  if (!remote || !online) {
    const fetched = remote && (await findCommit(root, `refs/remotes/${prefix}${branch}`));
    return { branch, commit: fetched ?? (await resolveCommit(root, branch)) };
  }
  const commit = await fetchRef(remote, `refs/heads/${branch}`);
  if (commit) return { branch, commit };
  const fix = `Push it first with \`git push ${remote.name} ${branch}\`, or name another with --base.`;
  throw new HardeError({ code: "unknown-ref", message: `${remote.name} has no branch "${branch}"`, fix });
}

/** A commit that is only there to be merged or measured, so it is nobody's and is not signed. */
export const scratchCommit = (root: string, tree: string, parent: string): Promise<string> =>
  git(root, ["commit-tree", "--no-gpg-sign", tree, "-p", parent, "-m", "Candidate"], { env: TOOL_IDENTITY });

/** What the work tree changes in the library, committed or not, laid on the base's tip. */
export async function workTreeOn(root: string, base: Target): Promise<string> {
  const { upstream } = await readConfig(workTree(root));
  const take = ["library", CONFIG, ...(typeof upstream === "object" ? [upstream.root] : [])];
  const fork = await forkPoint(root, base.commit, "HEAD");
  const tree = await editTree(root, fork, { take });
  if (fork === base.commit) return tree;
  const { commit, conflicts } = await merge(root, base.commit, await scratchCommit(root, tree, fork));
  if (commit) return treeOf(root, commit);
  const fix = `Bring ${base.branch} into your work tree, and propose again.`;
  throw new HardeError(
    conflicts.map((file) => ({ code: "conflict", file, message: `this has changed on ${base.branch} too`, fix })),
  );
}
