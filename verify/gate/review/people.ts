import { posix } from "node:path";
import { canWrite, isOwner, readOwners } from "../../../forge/code-owners.ts";
import { commitPerIdentity, findCommit, trailers, treeOf } from "../../../forge/git.ts";
import type { GitHub } from "../../../forge/github.ts";
import { merge } from "../../../forge/merge.ts";
import type { Pull } from "../../../forge/pulls.ts";
import { fetchRef, findRemote } from "../../../forge/remote.ts";
import { writersOf } from "../../../forge/reviews.ts";
import { RUN_TRAILER, startersOf } from "../../../forge/runs.ts";
import { CONFIG } from "../../../runtime/library/load.ts";
import type { Change } from "../change/change.ts";

/** A pull request, and the forge that speaks for it. */
export interface Request {
  github: GitHub;
  pull: Pull;
  /** A client that may read the organisation's teams, which a workflow's own token may not. */
  teams?: GitHub | undefined;
}

export const isBot = ({ rules }: Change, { login, bot }: Pull["author"]): boolean => bot || rules.bots.includes(login);

export async function fetchHead(root: string, { number, head }: Pull): Promise<void> {
  const remote = !(await findCommit(root, head)) && (await findRemote(root));
  if (remote) await fetchRef(remote, `refs/pull/${number}/head`);
}

/** Whether what is being judged is the pull request's head merged into the base, as in a merge queue, and no more. */
export async function isPullsHead({ root, commits }: Change, pull: Pull): Promise<boolean> {
  if (pull.head === commits.head) return true;
  const merged = (await findCommit(root, pull.head)) && (await merge(root, commits.base, pull.head)).commit;
  return !!merged && (await treeOf(root, merged)) === (await treeOf(root, commits.merged));
}

/**
 * Who wrote the change or started the bot. A commit's trailer names the workflow run, and the forge says who started
 * that.
 */
async function involvedIn(change: Change, { github, pull }: Request): Promise<string[]> {
  const { root, commits } = change;
  const tip = (await findCommit(root, pull.head)) ?? commits.head;
  const range = `${commits.base}..${tip}`;
  const runs = isBot(change, pull.author) ? new Set(await trailers(root, range, RUN_TRAILER)) : [];
  const starters = await Promise.all([...runs].map((run) => startersOf(github, run)));
  return [...(await writersOf(github, pull, () => commitPerIdentity(root, range))), ...starters.flat()];
}

/** Says why an account may not approve a file, if it may not. A file with no owner falls to the policy's owners. */
export async function objections(change: Change, request: Request) {
  const [ownersOf, involved] = await Promise.all([
    readOwners(change.root, change.commits.base),
    involvedIn(change, request),
  ]);
  const { github, teams = github } = request;
  async function askForge(login: string, owners: string[]): Promise<string | undefined> {
    if (!(await isOwner(teams, login, owners))) return `is not known to be among the owners ${owners.join(", ")}`;
    return (await canWrite(github, login)) ? undefined : "has no write access, which a code owner needs";
  }
  const answers = new Map<string, Promise<string | undefined>>();
  return async (account: Pull["author"], file = CONFIG): Promise<string | undefined> => {
    if (isBot(change, account)) return "is a bot";
    if (involved.includes(account.login)) return "wrote the change or started the bot";
    const owners = [file, CONFIG].map((path) => ownersOf(posix.join(change.prefix, path))).find(({ length }) => length);
    if (!owners) return "is no code owner: the base's CODEOWNERS names none";
    const key = [account.login, ...owners].join(" ");
    if (!answers.has(key)) answers.set(key, askForge(account.login, owners));
    return answers.get(key);
  };
}
