import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { commitTree } from "../../forge/commit-tree.ts";
import { git, tryGit } from "../../forge/git.ts";
import { HardeError } from "../../runtime/errors.ts";
import { CONFIG } from "../../runtime/library/load.ts";
import { loadSkill, SKILLS } from "../../runtime/library/skill.ts";
import type { History } from "./checks/lineage.ts";
import { skillAt } from "./folders.ts";

/** The way from the top of a repository to a directory in it, such as `defenses/`. Outside any there is none. */
export function pathInRepository(directory: string): string | undefined {
  const path = resolve(directory);
  if (existsSync(join(path, ".git"))) return "";
  const above = dirname(path) === path ? undefined : pathInRepository(dirname(path));
  return above === undefined ? undefined : `${above}${basename(path)}/`;
}

/** Whether there is a commit to compare with. A repository that git refuses to read is an error, not an absence. */
export async function hasCommits(root: string): Promise<boolean> {
  if (pathInRepository(root) === undefined) return false;
  const { code, stderr } = await tryGit(root, ["rev-parse", "--verify", "--quiet", "HEAD"]);
  if (code > 1) throw new HardeError({ code: "git", message: stderr });
  return code === 0;
}

/**
 * The skills of the work tree that may differ from a commit's: those that git sees edited, and those that it does not
 * track.
 */
export async function touchedSkills(root: string, commit: string): Promise<string[]> {
  const listings = await Promise.all([
    git(root, ["diff-index", "--name-only", "--relative", "-z", commit, "--", SKILLS]),
    git(root, ["ls-files", "--others", "-z", "--", SKILLS]),
  ]);
  return listings.flatMap((listing) => listing.split("\0")).flatMap((path) => skillAt(path) ?? []);
}

/** The commits that touched each skill, newest first. */
async function commitsBySkill(root: string, ref: string): Promise<Map<string, Set<string>>> {
  const options = [
    "--full-history",
    "-m",
    "--no-renames",
    "--relative",
    "--name-only",
    "--no-show-signature",
    "--format=%H",
  ];
  const log = await git(root, ["log", ...options, "--end-of-options", ref, "--", SKILLS]);
  const commits = new Map<string, Set<string>>();
  let commit = "";
  for (const line of log.split("\n")) {
    const name = skillAt(line);
    if (name) commits.set(name, (commits.get(name) ?? new Set<string>()).add(commit));
    else if (/^[0-9a-f]{40,}$/.test(line)) commit = line;
  }
  return commits;
}

/** The history behind a ref. Git is asked only once a parent is sought there. */
export function gitHistory(root: string, ref = "HEAD"): History {
  let commits: ReturnType<typeof commitsBySkill> | undefined;
  return async function* (name) {
    commits ??= commitsBySkill(root, ref);
    for (const commit of (await commits).get(name) ?? []) {
      const skill = await loadSkill(await commitTree(root, commit), name).catch((error) => {
        // A version that never loaded is nobody's parent.
        if (!(error instanceof HardeError)) throw error;
      });
      if (skill) yield { skill, where: `commit ${commit.slice(0, 10)}` };
    }
  };
}

export const hasUncommitted = async (root: string): Promise<boolean> =>
  Boolean(await git(root, ["--no-optional-locks", "status", "--porcelain", "--", "library", CONFIG]));
