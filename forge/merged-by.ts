import { type GitHub, statusOf } from "./github.ts";
import { asking } from "./pulls.ts";
import { approversOf } from "./reviews.ts";

type Listed = Awaited<ReturnType<GitHub["octokit"]["repos"]["listPullRequestsAssociatedWithCommit"]>>["data"];

async function pullsOf({ octokit, owner, repo }: GitHub, commit: string): Promise<Listed> {
  // Gitea has only the second route, which gives one pull request.
  for (const route of ["pulls", "pull"]) {
    try {
      const { data } = await octokit.request(`GET /repos/{owner}/{repo}/commits/{commit}/${route}`, {
        owner,
        repo,
        commit,
      });
      return [data].flat();
    } catch (error) {
      if (statusOf(error) !== 404) throw error;
    }
  }
  return [];
}

/** The pull request that brought a commit, and who approved the head that was merged. A direct push has none. */
export async function mergedBy(github: GitHub, commit: string) {
  const pulls = await asking(`say what merged ${commit.slice(0, 10)}`, pullsOf(github, commit));
  const merged = pulls.filter(({ merged_at }) => merged_at);
  const pull = merged.find(({ merge_commit_sha }) => merge_commit_sha === commit) ?? merged[0];
  if (!pull) return undefined;
  const approvers = await approversOf(github, { number: pull.number, head: pull.head.sha });
  return { number: pull.number, url: pull.html_url, approvers: approvers.map(({ login }) => login) };
}
