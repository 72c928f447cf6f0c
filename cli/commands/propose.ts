import type { Command } from "commander";
import { propose, writeEvidence } from "../../synth/pull-request/propose.ts";
import { addModelRoles, openSuites } from "../evaluation/options.ts";
import { printer } from "../print.ts";
import { addProposalOptions, exitCodeOf, proposalOptions, showWorkTreeProposal } from "../proposal.ts";

export function define(command: Command): void {
  addModelRoles(addProposalOptions(command))
    .option("--suite <suites...>", "also measure on these suites or files of traces")
    .option("--evidence-only", "only write the evidence into the work tree, for a branch that you commit yourself")
    .action(async ({ suite: suiteTargets = [], evidenceOnly }) => {
      const suites = await openSuites(suiteTargets);
      if (!evidenceOnly) {
        const print = printer(command, { pretty: showWorkTreeProposal });
        const proposal = await propose({ ...proposalOptions(command), suites, suiteTargets });
        print(proposal);
        process.exitCode = exitCodeOf(proposal);
        return;
      }
      const print = printer<{ written: string[] }>(command, {
        pretty: ({ written }) => written.join("\n") || "The change needs no more evidence.",
      });
      print({ written: await writeEvidence({ ...proposalOptions(command), suites }) });
    });
}
