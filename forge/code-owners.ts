import ignore from "ignore";
import { askGit } from "./git.ts";
import { type GitHub, statusOf } from "./github.ts";
import { asking } from "./pulls.ts";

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
