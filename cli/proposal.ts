import type { Command, OptionValues } from "commander";
import type { Proposal, ProposeOptions } from "../synth/pull-request/propose.ts";
import { gateViews } from "../verify/gate/report/views.ts";
import { playOptions } from "./evaluation/options.ts";
import { printable, progress } from "./print.ts";

/** The options of every command that opens a pull request. */
export const addProposalOptions = (command: Command): Command =>
  command
    .option("--base <branch>", "the branch to merge into (default: the remote's default branch)")
    .option("--branch <name>", "the branch to commit to (default: named after what changes)")
    .option("--remote <name>", "where to push (default: origin)")
    .option("--title <text>", "the pull request's title")
    .option("--why <text>", "your reason, for the reviewer")
    .option("--dry-run", "make the branch and the body, and push nothing")
    .option("--force", "open the pull request even if the gate refuses it");

export function proposalOptions(command: Command, usual: Partial<ProposeOptions> = {}): ProposeOptions {
  const { base, branch, remote, title, why, dryRun, force, model } = { ...usual, ...command.opts() } as OptionValues;
  const models = model && playOptions(command).models;
  return { root: process.cwd(), base, branch, remote, title, why, dryRun, force, models, notify: progress };
}

function outcomeOf({ pull, pushed, remote, gate }: Proposal): string {
  if (pull) return `${pull.created ? "Opened" : "Updated"} ${pull.url}`;
  if (pushed) return "Pushed. The remote is no forge, so there is no pull request.";
  if (gate.verdict === "refused") return "Nothing was pushed: the gate would refuse it. --force opens it anyway.";
  return remote
    ? "Nothing was pushed: this is a dry run."
    : "There is no remote, so the branch and the body stay here.";
}

function mergeStep({ pull, pushed, remote, gate, base, branch }: Proposal, inWorkTree: boolean): string[] {
  // Git will not merge over files that it does not track, even equal ones.
  const stage = inWorkTree ? "git add library skills.yaml && " : "";
  if (pull) return inWorkTree ? [`Your work tree is untouched. Once it is merged: \`${stage}git pull\`.`] : [];
  if (remote && !pushed) return [];
  const merge = `on ${base}: \`${stage}git merge ${branch}\``;
  if (gate.verdict === "needs approval") return [`Next: read the body and, if you approve, ${merge}.`];
  return gate.passed ? [`Next: read the body, then ${merge}.`] : [];
}

export function showProposal(proposal: Proposal, inWorkTree = false): string {
  const { branch, commit, bodyFile, gate } = proposal;
  const lines = [
    `branch  ${branch} at ${commit.slice(0, 10)}`,
    `body    ${bodyFile}`,
    outcomeOf(proposal),
    ...mergeStep(proposal, inWorkTree),
  ];
  return `${gateViews.pretty(gate)}\n\n${printable(lines.join("\n"))}`;
}

export const showWorkTreeProposal = (proposal: Proposal): string => showProposal(proposal, true);

/** Waiting for an approval or a rerun is what a pull request is for, so only a refusal fails. */
export const exitCodeOf = ({ gate }: Proposal): number => (gate.verdict === "refused" ? 1 : 0);
