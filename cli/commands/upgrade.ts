import type { Command } from "commander";
import { type Upgrade, upgrade } from "../../synth/pull-request/upgrade.ts";
import { printer } from "../print.ts";
import { addProposalOptions, exitCodeOf, proposalOptions, showProposal } from "../proposal.ts";

const pretty = (result: Upgrade): string =>
  "current" in result ? `The pin is at its channel's current release, ${result.current}.` : showProposal(result);

export function define(command: Command): void {
  addProposalOptions(command).action(async () => {
    const print = printer(command, { pretty });
    const result = await upgrade(proposalOptions(command));
    print(result);
    process.exitCode = "current" in result ? 0 : exitCodeOf(result);
  });
}
