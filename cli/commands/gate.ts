import type { Command } from "commander";
import { usage } from "../../runtime/errors.ts";
import { runGate } from "../../verify/gate/gate.ts";
import { markdown } from "../../verify/gate/report/markdown.ts";
import { gateViews } from "../../verify/gate/report/views.ts";
import type { Request } from "../../verify/gate/review/people.ts";
import type { GateResult } from "../../verify/gate/types.ts";
import { hasUncommitted } from "../../verify/skills/history.ts";
import { addModelRoles, openSuites, playOptions } from "../evaluation/options.ts";
import { openForge } from "../forge.ts";
import { printer, progress } from "../print.ts";
import { positive } from "../values.ts";

const WORKFLOW = "skills-gate.yml";

async function openRequest(root: string, number: number): Promise<Request> {
  const [github, { readPull }] = await Promise.all([openForge(root), import("../../forge/pulls.ts")]);
  const token = process.env.HARDE_TEAMS_TOKEN;
  return { github, pull: await readPull(github, number), teams: token ? await openForge(root, token) : undefined };
}

async function restart(command: Command): Promise<void> {
  const { head, pr } = command.opts();
  if (!head && !pr) throw usage("--restart needs --head or --pr");
  const print = printer<{ run: number | null }>(command, {
    pretty: ({ run }) => (run ? `Restarted run ${run}.` : "The gate has not run on that commit."),
  });
  const { restartRun } = await import("../../forge/runs.ts");
  const commit = head ?? (await openRequest(process.cwd(), pr)).pull.head;
  print({ run: (await restartRun(await openForge(process.cwd()), WORKFLOW, commit)) ?? null });
}

async function gate(command: Command): Promise<void> {
  const { base, head, pr, bot, suite: targets = [], rerun, comment, format } = command.optsWithGlobals();
  const page = { suites: targets };
  const print = printer(command, { ...gateViews, markdown: (result: GateResult) => markdown(result, page) });
  if (!base) throw usage("the gate needs a base", "Give one, such as `--base origin/main`.");
  if (comment && !pr) throw usage("--comment needs --pr");
  const root = process.cwd();
  if (!head && !pr && (await hasUncommitted(root)))
    progress("The gate judges commits, so your uncommitted changes are left out.");

  const request = pr && (await openRequest(root, pr));
  const models = rerun && playOptions(command).models;
  const result = await runGate({
    root,
    base,
    head,
    request,
    bot,
    models,
    suites: await openSuites(targets),
    notify: progress,
  });
  print(result);
  process.exitCode = result.passed ? 0 : 1;

  const publish = await import("../../verify/gate/report/publish.ts");
  const summary = process.env.GITHUB_STEP_SUMMARY;
  if (summary && format === "github") await publish.writeSummary(summary, result, page);
  const obstacle = comment && (await publish.comment(request, result, page));
  if (obstacle) progress(`No comment was left: ${obstacle}`);
}

export function define(command: Command): void {
  command
    .option("--base <ref>", "what the change merges into, and whose rules judge it")
    .option("--head <ref>", "the change (default: the pull request's head, or HEAD)")
    .option("--pr <number>", "ask the forge who opened, approved and reran this pull request", positive)
    .option("--comment", "keep the report in one comment on the pull request")
    .option("--bot", "judge the change as a bot's")
    .option("--suite <suites...>", "also score these suites or files of traces")
    .option("--rerun", "also measure what depends on a model and, with --pr, record it");
  addModelRoles(command)
    .option("--restart", "judge nothing, but have the forge run its gate again on --head or --pr")
    .addHelpText("after", "\nFormats: pretty, json, markdown, github (annotations and the job summary), junit, sarif.")
    .action((options) => (options.restart ? restart(command) : gate(command)));
}
