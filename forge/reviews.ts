import type { GitHub } from "./github.ts";
import { type Account, accountOf, asking, type Pull } from "./pulls.ts";

/** Who approves exactly this head. A person's last word counts, and a mere comment is none. */
export async function approversOf(
  { octokit, owner, repo }: GitHub,
  { number, head }: Pick<Pull, "number" | "head">,
): Promise<Account[]> {
  const request = octokit.paginate(octokit.pulls.listReviews, { owner, repo, pull_number: number, per_page: 100 });
  const reviews = (await asking("list the reviews", request)).toSorted((a, b) => a.id - b.id);
  const verdicts = reviews.filter(({ state }) => !/^(COMMENT(ED)?|PENDING|REQUEST_REVIEW)$/.test(state));
  const last = new Map(verdicts.map((review) => [accountOf(review.user).login, review]));
  return [...last.values()]
    .filter((review) => review.state === "APPROVED" && review.commit_id === head)
    .filter((review) => !("dismissed" in review && review.dismissed))
    .map(({ user }) => accountOf(user));
}

/** GitHub lists no more of a pull request's commits than this, however it is paged. */
const LISTED_COMMITS = 250;

/**
 * Who opened the pull request, and whom the forge credits with one of its commits. If the forge's list is cut off,
 * it is asked about each commit that `sample` gives.
 */
export async function writersOf(
  { octokit, owner, repo }: GitHub,
  { number, author }: Pull,
  sample: () => Promise<string[]>,
): Promise<string[]> {
  const request = octokit.paginate(octokit.pulls.listCommits, { owner, repo, pull_number: number, per_page: 100 });
  const commits = await asking("list the commits", request);
  for (const ref of commits.length === LISTED_COMMITS ? await sample() : [])
    commits.push((await asking(`read commit ${ref}`, octokit.repos.getCommit({ owner, repo, ref }))).data);
  const credited = commits.flatMap((commit) => [commit.author, commit.committer]);
  return [author.login, ...credited.map((user) => accountOf(user).login)];
}
