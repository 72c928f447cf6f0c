import { committerEmail, makeCommit } from "../../forge/commits.ts";
import { findCommit, git, trailers } from "../../forge/git.ts";
import { isAncestor } from "../../forge/merge.ts";
import { RUN_TRAILER } from "../../forge/runs.ts";
import { HardeError } from "../../runtime/errors.ts";
import type { Target } from "./candidate.ts";

const TRAILER = "Proposed-With";

export interface Content {
  tree: string;
  base: Target;
  title: string;
}

async function describe(root: string, commit: string) {
  const fields = await git(root, ["log", "-1", "--no-show-signature", "--format=%T%n%P%n%ce", commit, "--"]);
  const [tree, parents, email] = fields.split("\n");
  return { tree, parents, email, proposed: (await trailers(root, `${commit}^!`, TRAILER)).length > 0 };
}

/** A branch is replaced only if that loses nobody's work: it holds just this user's last proposal, or is merged. */
async function refuseToOverwrite(root: string, branch: string, tip: string, base: Target): Promise<void> {
  if (await isAncestor(root, tip, base.commit)) return;
  const own = await committerEmail(root);
  // A merge of the base, as the forge's "Update branch" makes, holds nothing of its own.
  const commits = await git(root, ["rev-list", "--no-merges", `${base.commit}..${tip}`, "--"]);
  const described = await Promise.all(
    commits
      .split("\n")
      .filter(Boolean)
      .map((commit) => describe(root, commit)),
  );
  if (described.every(({ proposed, email }) => proposed && email === own)) return;
  const message = `the branch ${branch} holds commits that are not your own proposal`;
  throw new HardeError({ code: "branch-taken", message, fix: "Name another with --branch, or delete that one." });
}

/** Points a local branch at the proposal. An unchanged one keeps its commit, and with it its approvals. */
export async function commitToBranch(
  root: string,
  branch: string,
  remoteTip: string | undefined,
  content: Content,
): Promise<string> {
  const { tree, base, title } = content;
  const tips = [remoteTip, await findCommit(root, `refs/heads/${branch}`)].filter((tip) => tip !== undefined);
  let commit: string | undefined;
  for (const tip of tips) {
    const found = await describe(root, tip);
    if (found.tree === tree && found.parents === base.commit) commit ??= tip;
    else await refuseToOverwrite(root, branch, tip, base);
  }
  const run = process.env.GITHUB_RUN_ID ? `${RUN_TRAILER}: ${process.env.GITHUB_RUN_ID}\n` : "";
  commit ??= await makeCommit(root, tree, base.commit, `${title}\n\n${TRAILER}: harde\n${run}`);
  // Unlike update-ref, this refuses a branch that some work tree has checked out.
  if ((await findCommit(root, `refs/heads/${branch}`)) !== commit)
    await git(root, ["branch", "--force", "--no-track", "--", branch, commit]);
  return commit;
}
