import { type Command, Option } from "commander";
import { HardeError } from "../../runtime/errors.ts";
import { suggest } from "../../runtime/files/suggest.ts";
import type { Library } from "../../runtime/library/types.ts";
import { type Summary, summarise } from "../../verify/evaluation/summary.ts";
import { SPLITS } from "../../verify/evaluation/types.ts";
import { addPlayOptions, findSuites, playOptions } from "../evaluation/options.ts";
import { evaluateWithBar } from "../evaluation/progress-bar.ts";
import { summaryView } from "../evaluation/summary-view.ts";
import { tuneForReplay } from "../evaluation/v8.ts";
import { openLibrary } from "../library.ts";
import { printer, progress } from "../print.ts";
import { positive } from "../values.ts";

const LISTED = 10;

/** A harness in this library, or else the library as it was at a commit. */
async function baselineOf(against: string, library: Library): Promise<{ library: Library; harness?: string }> {
  const names = library.harnesses.map(({ name }) => name);
  if (names.includes(against)) return { library, harness: against };
  const { commitTree } = await import("../../forge/commit-tree.ts");
  const tree = await commitTree(process.cwd(), against).catch((cause) => {
    const message = `"${against}" is neither a harness nor a commit`;
    throw new HardeError({ code: "usage", message, fix: suggest(against, names) }, { cause });
  });
  return { library: await openLibrary(tree) };
}

export function define(command: Command): void {
  addPlayOptions(command)
    .argument("<suites...>", "files of traces (*.jsonl, *.jsonl.gz), suites' names or suites' folders")
    .option("--against <harness|ref>", "compare, case by case, with another harness or with a commit")
    .addOption(new Option("--split <split>", "score only this split").choices(SPLITS))
    .option("--all", "list every failure; with --format json, every case")
    .option("--workers <n>", "how many cases to play at once", positive)
    .addOption(
      new Option("--queue <url>", "hand the cases to `skills worker` through Valkey or Redis").env("HARDE_QUEUE"),
    )
    .option("--rate <n>", "the most requests a minute to each model, from all workers together", positive)
    .action(async (targets: string[], { against, split, all, workers, queue, rate }) => {
      const print = printer<Summary>(command, { pretty: (summary) => summaryView(summary, all ? Infinity : LISTED) });
      tuneForReplay();
      const [suites, library] = await Promise.all([findSuites(targets), openLibrary()]);
      const other = against === undefined ? undefined : await baselineOf(against, library);
      const spread = { workers, queue, requestsPerMinute: rate, notify: progress };
      const options = { ...playOptions(command), ...spread, suites, library, splits: split && [split] };

      const evaluation = await evaluateWithBar(options);
      if (evaluation.results.length === 0) {
        throw new HardeError({
          code: "no-cases",
          message: `there are no ${split ? `${split} ` : ""}cases in ${targets.join(", ")}`,
        });
      }
      const baseline = other && (await evaluateWithBar({ ...options, ...other }));
      if (baseline && other.library !== library) baseline.harness.name += ` at ${against}`;
      const summary = summarise(evaluation, baseline);
      print({ ...summary, results: all && evaluation.results });
      if (summary.figures.errors || summary.against?.before.errors) process.exitCode = 1;
    });
}
