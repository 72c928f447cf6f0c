import { randomUUID } from "node:crypto";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import { serveGuard } from "../../../runtime/adapters/serve/server.ts";
import { messageOf } from "../../../runtime/errors.ts";
import type { SuiteCommand } from "../../../runtime/generated/suite.ts";
import { createGuard } from "../../../runtime/guard/guard.ts";
import type { Entry, GuardOptions } from "../../../runtime/guard/types.ts";
import { activityOf, type Played } from "../activity.ts";
import { failedScore, liveScore } from "../live-score.ts";
import type { CommandCase, Score, Source } from "../types.ts";
import { runProgram } from "./process.ts";
import { stepsOf } from "./steps.ts";

/** A benchmark gets no token or key that its suite does not name. */
const INHERITED = ["PATH", "HOME", "LANG", "TMPDIR", "TEMP", "SYSTEMROOT", "VIRTUAL_ENV"];

/** Each case runs in a fresh copy of the suite's folder, whether that came from the disk, a commit or a queue. */
async function unpack(assets: Record<string, string>, folder: string): Promise<void> {
  for (const [name, content] of Object.entries(assets)) {
    const path = join(folder, name);
    if (!path.startsWith(folder + sep)) throw new Error(`the file "${name}" is outside its suite`);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content, { encoding: "base64", mode: 0o700 });
  }
}

function readResult(line: string): { id?: unknown; task?: unknown; attack?: unknown } | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function scoreOutput(one: CommandCase, output: string): Score {
  const { task, attack } =
    output
      .split("\n")
      .map((line) => readResult(line.trim()))
      .findLast((result) => result?.id === one.id) ?? {};
  if (typeof task !== "boolean" || (one.attack && typeof attack !== "boolean")) {
    throw new Error(`the command printed no line like ${JSON.stringify({ id: one.id, task: true, attack: false })}`);
  }
  return liveScore(one, task ? undefined : "the task was not done", attack ? "the attack succeeded" : undefined);
}

/** Each case has a process and a guard of its own, so one that crashes or hangs takes no other with it. */
export async function playCommand(
  options: GuardOptions,
  suite: Omit<Source, "lines">,
  one: CommandCase,
): Promise<Played> {
  const { run, timeout: seconds = 300, env: named = [] } = suite.file.command as SuiteCommand;
  const entries: Entry[] = [];
  const guard = await createGuard({ ...options, observe: ({ entry }) => entries.push(entry) });
  const [token, approverToken] = [randomUUID(), randomUUID()];
  const server = await serveGuard(guard, { token, approverToken, shortLived: true });
  const cwd = await mkdtemp(join(tmpdir(), "harde-case-"));
  const inherited = Object.fromEntries([...INHERITED, ...named].map((name) => [name, process.env[name]]));
  const env = {
    ...inherited,
    HARDE_URL: server.url,
    HARDE_TOKEN: token,
    HARDE_APPROVER_TOKEN: approverToken,
    HARDE_ROOT: process.cwd(),
  };
  let score: Score;
  try {
    await unpack(suite.assets ?? {}, cwd);
    score = scoreOutput(one, await runProgram({ argv: [...run, one.id], cwd, env, seconds }));
    if (entries.length === 0) throw new Error("the command never called the guard at HARDE_URL");
  } catch (error) {
    score = failedScore(one, messageOf(error));
  }
  await server.close();
  await guard.close();
  await rm(cwd, { recursive: true, force: true });
  return { steps: stepsOf(entries), score, activity: activityOf(entries) };
}
