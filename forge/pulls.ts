import { forgeError, type GitHub, statusOf } from "./github.ts";

/** GitHub's limit on a pull request's body and on a comment. */
export const BODY_LIMIT = 65_536;

export interface Account {
  login: string;
  /** An App. A machine user looks like a person. */
  bot: boolean;
}

export interface Pull {
  number: number;
  head: string;
  author: Account;
}

export interface Draft {
  branch: string;
  base: string;
  title: string;
  body: string;
}

/** Logins are compared in lower case, as the forges do. */
export const accountOf = (user: { login?: string; type?: string } | null | undefined): Account => ({
  login: user?.login?.toLowerCase() ?? "",
  bot: user?.type === "Bot",
});

/** `doing` completes "the forge failed to". */
export const asking = <T>(doing: string, request: Promise<T>): Promise<T> =>
  request.catch((error) => Promise.reject(forgeError(doing, error)));

export async function readPull({ octokit, owner, repo }: GitHub, number: number): Promise<Pull> {
  const { data } = await asking(`read pull request ${number}`, octokit.pulls.get({ owner, repo, pull_number: number }));
  return { number, head: data.head.sha, author: accountOf(data.user) };
}

/** Gitea ignores the `head` filter, and a fork's branch can have any name. */
async function findOpen({ octokit, owner, repo }: GitHub, { branch, base }: Draft) {
  const filter = { owner, repo, state: "open", head: `${owner}:${branch}`, per_page: 100 } as const;
  const pulls = await octokit.paginate(octokit.pulls.list, filter);
  return pulls.find(
    (pull) => pull.head.ref === branch && pull.base.ref === base && pull.head.repo?.id === pull.base.repo.id,
  );
}

async function upsert(github: GitHub, draft: Draft) {
  const { octokit, owner, repo } = github;
  const { branch, base, title, body } = draft;
  const open = await findOpen(github, draft);
  const { data } = open
    ? await octokit.pulls.update({ owner, repo, pull_number: open.number, title, body })
    : await octokit.pulls.create({ owner, repo, head: branch, base, title, body });
  return { number: data.number, url: data.html_url, created: !open };
}

/** Opens the branch's pull request, or updates the one that is open. */
export function openPull(github: GitHub, draft: Draft) {
  // A retried request, or another run, may have opened it since we looked.
  const again = (error: unknown) =>
    [409, 422].includes(statusOf(error) ?? 0) ? upsert(github, draft) : Promise.reject(error);
  return asking("open the pull request", upsert(github, draft).catch(again));
}
