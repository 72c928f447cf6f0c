import type { Command } from "commander";
import { resolveCommit } from "../../forge/git.ts";
import { HardeError } from "../../runtime/errors.ts";
import { type Conclusion, conclude } from "../../synth/conclude.ts";
import type { Proposal } from "../../synth/pull-request/propose.ts";
import { propose } from "../../synth/pull-request/propose.ts";
import { refuseSaveName } from "../../synth/save/save.ts";
import { workTreeWriter } from "../../synth/save/writer.ts";
import { openStart } from "../../synth/start.ts";
import { failureOf } from "../../synth/summary.ts";
import { synthesise } from "../../synth/synthesise.ts";
import { proposalWording } from "../../synth/wording.ts";
import { hasUncommitted } from "../../verify/skills/history.ts";
import { openTraffic } from "../attack/traffic.ts";
import { loadOptions } from "../library.ts";
import { printer, progress } from "../print.ts";
import { exitCodeOf, proposalOptions, showProposal } from "../proposal.ts";
import { addSynthOptions } from "../synthesis/options.ts";
import { planOf, refuseMisuse } from "../synthesis/plan.ts";
import { conclusionView } from "../synthesis/view.ts";

type Outcome = Conclusion & { proposal?: Proposal | undefined; inWorkTree?: boolean | undefined };

export function define(command: Command): void {
  addSynthOptions(command).action(async (suiteTargets: string[], { harness, save, pr }) => {
    const print = printer<Outcome>(command, {
      pretty: ({ proposal, inWorkTree, ...conclusion }) => {
        const view = conclusionView(conclusion, Boolean(proposal));
        return proposal ? `${view}\n\n${showProposal(proposal, inWorkTree)}` : view;
      },
    });
    refuseMisuse(command);
    // A pull request needs a commit, which should not be found out after the search.
    if (pr) await resolveCommit(process.cwd(), "HEAD");
    const start = await openStart(process.cwd(), harness, loadOptions);
    const name = typeof save === "string" ? save : save || pr ? start.harness.name : undefined;
    if (name !== undefined) refuseSaveName(name, start);
    const suites = await openTraffic(suiteTargets, start.library);
    const writer = workTreeWriter(process.cwd());
    const conclusion = await synthesise(await planOf(command, start, suites), (synthesis) =>
      conclude(synthesis, name, writer),
    );

    const unproposed = (error: unknown) => {
      const message = `the harness ${name} is saved in the work tree, and the report is ${conclusion.report}`;
      const saved = { code: "not-proposed", message, fix: "`skills propose` takes up from here." };
      throw error instanceof HardeError ? new HardeError([...error.problems, saved]) : error;
    };
    const proposal =
      pr && conclusion.saved
        ? await propose({ ...proposalOptions(command, proposalWording(conclusion)), suites, suiteTargets }).catch(
            unproposed,
          )
        : undefined;
    // Left in the work tree, the files would stop git from merging them, and would join the next proposal.
    const moved = proposal && !save && exitCodeOf(proposal) === 0;
    if (moved) await writer.undo();
    const inWorkTree = proposal && (await hasUncommitted(process.cwd()));
    print({ ...conclusion, ...(moved && { saved: undefined, guide: undefined }), proposal, inWorkTree });
    const failure = failureOf(conclusion);
    if (failure) progress(failure);
    process.exitCode = failure ? 1 : proposal ? exitCodeOf(proposal) : 0;
  });
}
