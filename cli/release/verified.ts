import { commitTree } from "../../forge/commit-tree.ts";
import { askGit } from "../../forge/git.ts";
import { buildRelease } from "../../release/publish/build.ts";
import { type CommitOptions, protectedCommit } from "../../release/publish/commit.ts";
import type { Edit } from "../../release/publish/publish.ts";
import { type CutOptions, cutRelease } from "../../release/publish/release.ts";
import { HardeError } from "../../runtime/errors.ts";
import { gitHistory } from "../../verify/skills/history.ts";
import { verifyLibrary } from "../../verify/skills/verify.ts";
import { loadOptions } from "../library.ts";
import { progress } from "../print.ts";

/** A commit as the next release, or else why it fails verification. */
export async function verifiedRelease(options: CutOptions & CommitOptions): Promise<Edit | HardeError> {
  const { directory } = options;
  const commit = await protectedCommit(directory, options);
  if (await askGit(directory, ["status", "--porcelain", "--", "library", "skills.yaml"])) {
    progress(`The work tree's changes are left out: a release is built from commit ${commit.slice(0, 10)}.`);
  }
  const tree = await commitTree(directory, commit);
  // As its own base, the commit keeps the parents that the gate accepted before an upgrade replaced them.
  const checks = { ...loadOptions, base: tree, history: gitHistory(directory, commit) };
  // A team may have harnesses and packs, and no skill of its own.
  const problems = (await verifyLibrary(tree, checks)).problems.filter(({ code }) => code !== "no-skills");
  return problems.length === 0 ? cutRelease(await buildRelease(tree, loadOptions), options) : new HardeError(problems);
}
