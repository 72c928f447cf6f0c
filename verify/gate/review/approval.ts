import { forkPoint } from "../../../forge/merge.ts";
import { approversOf } from "../../../forge/reviews.ts";
import { openBase } from "../change/change.ts";
import { measure } from "../measure/measure.ts";
import { worsened } from "../measure/outcomes.ts";
import type { Scorer } from "../measure/scorer.ts";
import { type Plan, planFor } from "../plan.ts";
import { examples } from "../report/text.ts";
import { type Finding, type Measurement, refusal } from "../types.ts";
import { isPullsHead, objections, type Request } from "./people.ts";

/** Marks each trade-off that an owner of its file has approved. Gives the reasons why an approval did not count. */
export async function applyApprovals({ change }: Plan, request: Request, findings: Finding[]): Promise<string[]> {
  const open = findings.filter(({ needs }) => needs === "approval");
  if (open.length === 0) return [];
  if (!(await isPullsHead(change, request.pull)))
    return ["This is not the pull request's head, so no approval counts."];
  const approvers = await approversOf(request.github, request.pull);
  if (approvers.length === 0) return [];
  const objection = await objections(change, request);
  const notes = new Set<string>();
  for (const finding of open) {
    const reasons = await Promise.all(approvers.map((account) => objection(account, finding.file)));
    finding.approvedBy = approvers[reasons.indexOf(undefined)]?.login;
    if (finding.approvedBy) continue;
    for (const [at, { login }] of approvers.entries())
      notes.add(`The approval does not count: ${login} ${reasons[at]}.`);
  }
  return [...notes];
}

/**
 * An approval covers the regressions that the head causes by itself. This refuses those that it causes only together
 * with what was merged into the base since it forked.
 */
export async function unapprovedTogether(
  plan: Plan,
  { pull }: Request,
  measured: Measurement[],
  score: Scorer,
): Promise<Finding[]> {
  const { root, commits } = plan.change;
  const fork = await forkPoint(root, commits.base, pull.head);
  if (fork === commits.base) return [];
  const itself = { base: fork, fork, head: pull.head, merged: pull.head };
  const { trials } = await planFor(await openBase(root, fork), itself, plan.suites.outside);
  const alone: Measurement[] = [];
  for (const trial of trials.filter(({ rerun }) => !rerun)) alone.push(await measure(score, trial, {}));
  const approved = new Set(worsened(alone));
  const others = worsened(measured).filter((one) => !approved.has(one));
  const message = `only together with what the base has gained since, ${examples(others)}`;
  const fix = "Merge the base into the branch, and repair it or have that head approved.";
  return others.length ? [refusal({ code: "fails-together", message, fix })] : [];
}
