import type { Command } from "commander";
import { type Explanation, explain } from "../../verify/evaluation/explain.ts";
import { findSuite } from "../../verify/evaluation/suite.ts";
import { addPlayOptions, playOptions } from "../evaluation/options.ts";
import { runView } from "../evaluation/run-view.ts";
import { openLibrary } from "../library.ts";
import { printer } from "../print.ts";

export function define(command: Command): void {
  addPlayOptions(command)
    .argument("<suite>", "a file of traces, a suite's name or a suite's folder")
    .argument("[id]", "the case's id, or a part that only it has; not needed if there is one case")
    .option("--full", "show texts whole")
    .action(async (target: string, id: string | undefined, { full }) => {
      const print = printer<Explanation>(command, { pretty: (run) => runView(run, full ? Infinity : 160) });
      const [suite, library] = await Promise.all([findSuite(target, process.cwd()), openLibrary()]);
      const explanation = await explain(suite, id, { ...playOptions(command), library });
      print(explanation);
      if (explanation.result.error) process.exitCode = 1;
    });
}
