import { lstatSync, rmSync } from "node:fs";
import { mkdir, mkdtemp, realpath } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";
import { HardeError, messageOf } from "../../../runtime/errors.ts";
import { SKILLS } from "../../../runtime/library/skill.ts";
import { linkProblem, workTree } from "../../../runtime/library/tree.ts";
import { runProgram } from "../../../verify/evaluation/command/process.ts";
import { textOf } from "../../../verify/skills/folders.ts";
import { writeNew } from "../../../verify/skills/scaffold/write.ts";
import type { CommandChoice, Surroundings } from "../choice.ts";
import type { Brief, Proposer } from "../types.ts";
import { CHANGE, noRevision, REASONING, revisionIn } from "../workspace/answer.ts";
import { GUIDE, GUIDE_TASK, guideIn, orDraft } from "../workspace/guide-task.ts";
import { readRuns, workspaceOf } from "../workspace/workspace.ts";
import { argvOf, environmentOf } from "./isolation.ts";

const RUNS_PER_ROUND = 200;
const ANSWER_BYTES = 2 ** 25;

/** A link is never followed, since out here it could lead to what the sandbox hid. */
async function readAnswer(workspace: string): Promise<Record<string, string>> {
  if (!lstatSync(workspace, { throwIfNoEntry: false })?.isDirectory())
    throw noRevision({ message: "the workspace is gone" });
  const tree = workTree(workspace);
  const listing = (await Promise.all([SKILLS, CHANGE, REASONING, GUIDE].map((path) => tree.list(path)))).flat();
  const links = listing.filter(({ link }) => link);
  if (links.length) throw noRevision(...links.map(({ path }) => linkProblem(path)));
  const sizes = listing
    .map(({ path }) => [path, lstatSync(join(workspace, path))] as const)
    .filter(([path, file]) => file.isFile() && !path.includes("/."));
  if (sizes.reduce((sum, [, { size }]) => sum + size, 0) > ANSWER_BYTES)
    throw noRevision({ message: "the answer is over the limit of 32 MiB" });
  const paths = sizes.map(([path]) => path);
  return Object.fromEntries((await tree.read(paths)).map((content, at) => [paths[at], textOf(content)]));
}

/** Runs the command in a new directory outside the repository, and gives the files that it left. */
async function runIn(choice: CommandChoice, { budget }: Surroundings, brief: Brief, task?: string) {
  const { files, runs } = workspaceOf(brief, RUNS_PER_ROUND);
  const scratch = await realpath(await mkdtemp(join(tmpdir(), "harde-proposer-")));
  const [workspace, home] = [join(scratch, "workspace"), join(scratch, "home")];
  const clear = () => rmSync(scratch, { recursive: true, force: true });
  // It holds traces, which an interrupted search must not leave behind.
  const forget = onExit(clear);
  try {
    await mkdir(home);
    writeNew(workspace, { ...files, ...(await readRuns(brief, runs)), ...(task && { "TASK.md": task }) });
    const seconds = Math.ceil(Math.min(choice.timeoutMs, budget.msLeft()) / 1000);
    const env = { ...environmentOf(choice, home), HARDE_SEED: String(brief.seed) };
    await runProgram({ argv: argvOf(choice, scratch, workspace), cwd: workspace, env, seconds }).catch((error) => {
      budget.check();
      const hint =
        "It gets only the variables named with --proposer-env, and in the sandbox only the paths named with --proposer-read.";
      throw new HardeError({ code: "proposer-failed", message: `the proposer failed: ${messageOf(error)}`, fix: hint });
    });
    return await readAnswer(workspace);
  } finally {
    forget();
    clear();
  }
}

/** Any coding agent. It reads TASK.md in its working directory, and leaves its answer there as files. */
export function commandProposer(choice: CommandChoice, surroundings: Surroundings): Proposer {
  const { warn } = surroundings;
  if (!choice.sandbox)
    warn(
      'The proposer runs with no sandbox and could read held-out cases, so its evidence says "not isolated". Install bubblewrap to isolate it.',
    );
  return {
    name: "command",
    isolated: choice.sandbox,
    propose: async (brief) => revisionIn(await runIn(choice, surroundings, brief), brief),
    writeGuide(draft, probes) {
      const answer = runIn(choice, surroundings, { ...probes, guide: draft }, GUIDE_TASK);
      return orDraft(
        answer.then((files) => guideIn(files[GUIDE], draft)),
        draft,
        warn,
      );
    },
  };
}
