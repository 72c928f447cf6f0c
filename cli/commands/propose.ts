import type { Command } from "commander";
import { type Proposal, type ProposeOptions, propose, writeEvidence } from "../../synth/pull-request/propose.ts";
import { addModelRoles, openSuites } from "../evaluation/options.ts";
import { printer } from "../print.ts";
import { addProposalOptions, exitCodeOf, proposalOptions, showProposal } from "../proposal.ts";

// Git will not pull over files that it does not track, even equal ones.
const AFTER_THE_MERGE = "\nYour work tree is untouched. Once it is merged: `git add library skills.yaml && git pull`.";

/** Proposes the work tree's library and prints the outcome. */
export async function runPropose(command: Command, options: Partial<ProposeOptions> = {}): Promise<void> {
  const pretty = (proposal: Proposal) => `${showProposal(proposal)}${proposal.pull ? AFTER_THE_MERGE : ""}`;
  const print = printer(command, { pretty });
  const proposal = await propose({ ...proposalOptions(command), ...options });
  print(proposal);
  process.exitCode = exitCodeOf(proposal);
}

export function define(command: Command): void {
  addModelRoles(addProposalOptions(command))
    .option("--suite <suites...>", "also measure on these suites or files of traces")
    .option("--evidence-only", "only write the evidence into the work tree, for a branch that you commit yourself")
    .action(async ({ suite: suiteTargets = [], evidenceOnly }) => {
      const suites = await openSuites(suiteTargets);
      if (!evidenceOnly) return runPropose(command, { suites, suiteTargets });
      const print = printer<{ written: string[] }>(command, {
        pretty: ({ written }) => written.join("\n") || "The change needs no more evidence.",
      });
      print({ written: await writeEvidence({ ...proposalOptions(command), suites }) });
    });
}
