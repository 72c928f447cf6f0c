import { setTimeout as sleep } from "node:timers/promises";
import { HardeError } from "../runtime/errors.ts";
import type { GitHub } from "./github.ts";
import { accountOf, asking } from "./pulls.ts";

/** The trailer by which a commit names the workflow run that made it. */
export const RUN_TRAILER = "Workflow-Run";

const POLL_MS = 5000;

export const RESTART_DAYS = 30;
/** A push would start one too, but would void the approval. */
export const NEW_RUN = "Edit the pull request's title or description, which starts a new run and keeps its approvals.";

/** Who started a workflow run, or ran it again. A schedule's actor merely edited it last. */
export async function startersOf({ octokit, owner, repo }: GitHub, run: string): Promise<string[]> {
  const request = octokit.actions.getWorkflowRun({ owner, repo, run_id: Number(run) });
  const { data } = await asking(`say who started run ${run}`, request);
  const scheduled = data.event === "schedule";
  const starters = [!scheduled && data.actor, (!scheduled || (data.run_attempt ?? 1) > 1) && data.triggering_actor];
  return starters.flatMap((user) => (user ? accountOf(user).login : []));
}

/**
 * Runs a pull request's workflow again. A run that another event starts is another check, and would leave this one's
 * verdict standing. One that is under way may have read the reviews already, so it is waited for.
 */
export async function restartRun(
  { octokit, owner, repo }: GitHub,
  workflow: string,
  head: string,
): Promise<number | undefined> {
  const filter = { owner, repo, workflow_id: workflow, event: "pull_request", head_sha: head };
  for (;;) {
    const [run] = (await asking("list the runs", octokit.actions.listWorkflowRuns(filter))).data.workflow_runs;
    if (!run) return undefined;
    if (run.status === "completed") {
      if (Date.now() - Date.parse(run.created_at) > RESTART_DAYS * 86_400_000) {
        const message = `run ${run.id} is over ${RESTART_DAYS} days old, and GitHub restarts no such run`;
        throw new HardeError({ code: "run-too-old", message, fix: NEW_RUN });
      }
      await asking("restart the run", octokit.actions.reRunWorkflow({ owner, repo, run_id: run.id }));
      return run.id;
    }
    await sleep(POLL_MS);
  }
}
