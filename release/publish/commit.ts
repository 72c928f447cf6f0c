import { askGit, findCommit, git, resolveCommit } from "../../forge/git.ts";
import { deepen } from "../../forge/remote.ts";
import { HardeError } from "../../runtime/errors.ts";

export interface CommitOptions {
  ref?: string | undefined;
  /** The protected branch. The default is origin's default branch, or else main, or else master. */
  branch?: string | undefined;
}

/** The remote's copy of a branch is the one that review has passed. */
async function protectedBranch(directory: string, named: string | undefined): Promise<string> {
  const head = await askGit(directory, ["symbolic-ref", "--quiet", "refs/remotes/origin/HEAD"]);
  const names = named ? [named] : head ? [head.replace("refs/remotes/origin/", "")] : ["main", "master"];
  for (const place of ["refs/remotes/origin", "refs/heads"]) {
    for (const name of names) if (await findCommit(directory, `${place}/${name}`)) return `${place}/${name}`;
  }
  const message = `there is no branch ${names.join(" or ")} to release from`;
  throw new HardeError({ code: "unprotected", message, fix: "Name the protected branch with --branch." });
}

/** The commit to release. A commit inside a merged pull request was never the branch's tip, so it does not count. */
export async function protectedCommit(directory: string, { ref = "HEAD", branch }: CommitOptions): Promise<string> {
  const commit = await resolveCommit(directory, ref);
  await deepen(directory);
  if ((await git(directory, ["rev-parse", "--is-shallow-repository"])) === "true") {
    const fix = "Run `git fetch --unshallow`, or check out with `fetch-depth: 0`.";
    throw new HardeError({ code: "shallow", message: "a shallow clone cannot tell where each skill came from", fix });
  }
  const trunk = await protectedBranch(directory, branch);
  if ((await git(directory, ["rev-list", "--first-parent", trunk, "--"])).includes(commit)) return commit;
  const name = trunk.replace(/^refs\/\w+\//, "");
  const message = `${commit.slice(0, 10)} is not a commit of ${name}, and only those are signed`;
  throw new HardeError({ code: "unprotected", message, fix: `Merge and push it, or release with --ref ${name}.` });
}
