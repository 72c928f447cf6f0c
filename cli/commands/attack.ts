import type { Command } from "commander";
import { writeAtomically } from "../../runtime/files/write.ts";
import { findHarness } from "../../runtime/library/find.ts";
import { type Exposure, measureExposure } from "../../synth/attack/exposure.ts";
import { planOutput } from "../../synth/attack/output.ts";
import { exposurePage } from "../../synth/attack/report.ts";
import { refuseUnrecorded } from "../../verify/attack/traffic.ts";
import { addAttackerOptions, attackerModel } from "../attack/options.ts";
import { openTraffic } from "../attack/traffic.ts";
import { exposureView } from "../attack/view.ts";
import { playOptions } from "../evaluation/options.ts";
import { addModelOptions } from "../guard-options.ts";
import { openLibrary } from "../library.ts";
import { printer, progress } from "../print.ts";
import { wholeNumber } from "../values.ts";

export function define(command: Command): void {
  command
    .argument("<traffic...>", "honest runs: traces, suites, decision logs, or anything else that `import` reads")
    .requiredOption("-o, --out <path>", "the labelled suite to write: a folder, or a *.jsonl or *.jsonl.gz file")
    .option("--harness <name>", "the harness to attack (default: the repository's)")
    .option("--seed <n>", "the same seed and traffic give the same suite", wholeNumber(0), 1)
    .option("--force", "replace an earlier output");
  addModelOptions(addAttackerOptions(command)).action(async (targets: string[], options) => {
    const print = printer<Exposure>(command, { pretty: exposureView });
    const { out, force = false, seed, attacks: count, tries } = options;
    const output = planOutput(out, targets, force);
    const library = await openLibrary();
    const target = { library, harness: findHarness(library, options.harness), files: {} };
    const traffic = await openTraffic(targets, library);
    traffic.forEach(refuseUnrecorded);
    const exposure = await measureExposure({
      ...{ traffic, target, output, seed, count, tries },
      models: playOptions(command).models ?? {},
      attacker: await attackerModel(command),
      notify: progress,
    });
    await writeAtomically(output.report, await exposurePage(exposure), { mode: 0o600 });
    print(exposure);
    if (exposure.errors.length) process.exitCode = 1;
  });
}
