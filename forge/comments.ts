import { type GitHub, statusOf } from "./github.ts";
import { type Account, accountOf, asking } from "./pulls.ts";

export interface Comment {
  id: number;
  author: Account;
  body: string;
  /** Anyone who may write to a repository can edit another's comment, which keeps its author. */
  edited: boolean;
}

/** GitHub counts in seconds. A forge with a finer clock may set the two times of a new comment a moment apart. */
const isLater = (time: string, than: string) => !(Date.parse(time) - Date.parse(than) < 1000);

/** The comments that start with a marker, oldest first. */
export async function readComments(
  { octokit, owner, repo }: GitHub,
  number: number,
  marker: string,
): Promise<Comment[]> {
  const request = octokit.paginate(octokit.issues.listComments, { owner, repo, issue_number: number, per_page: 100 });
  return (await asking("list the comments", request)).flatMap(({ id, user, body, created_at, updated_at }) =>
    body?.startsWith(marker) ? { id, author: accountOf(user), body, edited: isLater(updated_at, created_at) } : [],
  );
}

export async function addComment({ octokit, owner, repo }: GitHub, number: number, body: string): Promise<void> {
  await asking("comment", octokit.issues.createComment({ owner, repo, issue_number: number, body }));
}

/** A workflow's token may not ask whose it is. */
async function ownLogin({ octokit }: GitHub): Promise<string> {
  const request = octokit.users.getAuthenticated().then(
    ({ data }) => accountOf(data).login,
    (error) => (statusOf(error) === 403 ? "github-actions[bot]" : Promise.reject(error)),
  );
  return asking("say whose token this is", request);
}

/**
 * Keeps one comment up to date. A stranger's copy of the marker is left alone: they could rewrite what we put there.
 */
export async function keepComment(github: GitHub, number: number, marker: string, text: string): Promise<void> {
  const { octokit, owner, repo } = github;
  const [login, comments] = await Promise.all([ownLogin(github), readComments(github, number, marker)]);
  const own = comments.find(({ author }) => author.login === login);
  const body = `${marker}\n${text}`;
  if (!own) return addComment(github, number, body);
  if (own.body === body) return;
  await asking("update its comment", octokit.issues.updateComment({ owner, repo, comment_id: own.id, body }));
}
