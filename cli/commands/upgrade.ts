import type { Command } from "commander";
import { HardeError } from "../../runtime/errors.ts";
import { workTree } from "../../runtime/library/tree.ts";
import { type Upgrade, upgrade } from "../../synth/pull-request/upgrade.ts";
import { openSide } from "../../verify/gate/change/change.ts";
import { describeDrift, type EngineDrift, engineDrift } from "../../verify/gate/measure/engine.ts";
import { createScorer } from "../../verify/gate/measure/scorer.ts";
import { inert } from "../../verify/reports/pretty.ts";
import { loadOptions } from "../library.ts";
import { printer, progress } from "../print.ts";
import { addProposalOptions, exitCodeOf, proposalOptions, showProposal } from "../proposal.ts";

/** There is no pin to move, but the tool may have brought another engine. */
interface Unmoved {
  current?: string | undefined;
  engine: EngineDrift[];
}

function pretty(result: Upgrade | Unmoved): string {
  if ("branch" in result) return showProposal(result);
  const pin = result.current ? [`The pin is at its channel's current release, ${result.current}.`] : [];
  return inert([...pin, ...("engine" in result ? result.engine.map(describeDrift) : [])].join("\n"));
}

export function define(command: Command): void {
  addProposalOptions(command).action(async () => {
    const print = printer(command, { pretty });
    const result = await upgrade(proposalOptions(command)).catch((error) => {
      if (error instanceof HardeError && error.code === "no-pin") return error;
      throw error;
    });
    if ("branch" in result) {
      print(result);
      process.exitCode = exitCodeOf(result);
      return;
    }
    const engine = await engineDrift(await openSide(workTree(process.cwd()), loadOptions), createScorer(progress));
    if (result instanceof HardeError && engine.length === 0) throw result;
    print({ current: "current" in result ? result.current : undefined, engine });
    process.exitCode = engine.some(({ newlyMissed, newlyBroken }) => newlyMissed.length + newlyBroken.length) ? 1 : 0;
  });
}
