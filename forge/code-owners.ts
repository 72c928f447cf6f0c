import ignore from "ignore";
import { askGit } from "./git.ts";
import { type GitHub, isGitea, statusOf } from "./github.ts";
import { accountOf, asking } from "./pulls.ts";

/** In the order in which GitHub looks. */
export const CODEOWNERS = [".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS"];

/** A path's owners, each a login or `org/team`, in lower case. */
export type Owners = (path: string) => string[];

function matcher(pattern: string): (path: string) => boolean {
  const rule = ignore({ ignorecase: false }).add(pattern);
  // Unlike in .gitignore, `docs/*` leaves out what lies deeper.
  const depth = /^[^*]*\/\*$/.test(pattern) ? pattern.replace(/^\//, "").split("/").length : undefined;
  return (path) => ignore.isPathValid(path) && rule.ignores(path) && (!depth || path.split("/").length === depth);
}

/** The last rule that matches wins. An owner given by e-mail is left out, since no review carries an address. */
export function parseOwners(text: string): Owners {
  const rules = text.split("\n").flatMap((line) => {
    const [pattern, ...names] =
      line
        .trim()
        .replace(/(^|\s)#.*/, "")
        .match(/(?:\\.|\S)+/g) ?? [];
    const owners = names.filter((name) => name.startsWith("@")).map((name) => name.slice(1).toLowerCase());
    return pattern ? [{ matches: matcher(pattern), owners }] : [];
  });
  return (path) => rules.findLast(({ matches }) => matches(path))?.owners ?? [];
}

export async function readOwners(root: string, commit: string): Promise<Owners> {
  for (const path of CODEOWNERS) {
    const text = await askGit(root, ["cat-file", "blob", `${commit}:${path}`]);
    if (text !== undefined) return parseOwners(text);
  }
  return () => [];
}

/** A team that the token cannot see has no members. */
export async function isOwner({ octokit }: GitHub, login: string, owners: string[]): Promise<boolean> {
  if (owners.includes(login)) return true;
  for (const [org = "", team_slug] of owners.map((owner) => owner.split("/"))) {
    if (!team_slug) continue;
    const request = octokit.teams.getMembershipForUserInOrg({ org, team_slug, username: login }).then(
      ({ data }) => data.state === "active",
      (error) => ([403, 404].includes(statusOf(error) ?? 0) ? false : Promise.reject(error)),
    );
    if (await asking(`say who is in ${org}/${team_slug}`, request)) return true;
  }
  return false;
}

/** CODEOWNERS can still name someone who has left, and anyone can review in a public repository. */
export async function canWrite(github: GitHub, username: string): Promise<boolean> {
  const { octokit, owner, repo } = github;
  // Gitea tells only administrators of another's permission, but tells anyone who can be assigned.
  const isAssignable = async () =>
    (await octokit.issues.listAssignees({ owner, repo })).data.some((user) => accountOf(user).login === username);
  const request = octokit.repos.getCollaboratorPermissionLevel({ owner, repo, username }).then(
    ({ data }) => ["write", "push", "maintain", "admin", "owner"].includes(data.permission),
    (error) => {
      if (statusOf(error) === 404) return false;
      return statusOf(error) === 403 && isGitea(github) ? isAssignable() : Promise.reject(error);
    },
  );
  return asking(`say whether ${username} may write`, request);
}
