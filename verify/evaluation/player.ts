import { setImmediate } from "node:timers/promises";
import { HardeError, type Problem } from "../../runtime/errors.ts";
import { createGuard } from "../../runtime/guard/guard.ts";
import type { Library } from "../../runtime/library/types.ts";
import type { Model, ModelOptions } from "../../runtime/model/types.ts";
import type { Played } from "./activity.ts";
import { parseCase } from "./cases.ts";
import type { Memo } from "./memo.ts";
import { resultOf } from "./result.ts";
import { playScenario } from "./scenarios/play.ts";
import { isSelected } from "./splits.ts";
import { openReplayer } from "./traces/replayer.ts";
import {
  type Case,
  type CaseResult,
  type Line,
  type Models,
  ROLES,
  type Role,
  type Scenario,
  type Selection,
  type Source,
} from "./types.ts";

/** All that it takes to play cases, as plain JSON: the same job runs here, in a thread or on another machine. */
export interface Job extends Selection {
  /** Its default harness is the one under test. */
  library: Library;
  suites: Omit<Source, "lines">[];
  models: Models;
  /** The most requests that each model may get, from all workers together. */
  requestsPerMinute?: number | undefined;
  /** `failures` keeps those of missed attacks, broken tasks and errors. */
  trajectories?: boolean | "failures" | undefined;
  /** Replays without the system prompt, the user's messages and the answer, as a proxy in front of the tools sees a run. */
  hideRequest?: boolean | undefined;
}

export interface Batch {
  /** Its place in the job's suites. */
  suite: number;
  lines: Line[];
}

export interface Report {
  results: CaseResult[];
  /** The lines that could not be read. */
  problems: Problem[];
}

export interface Player {
  play(batch: Batch): Promise<Report>;
  close(): Promise<void>;
}

interface Evaluator {
  read(line: Line, suite: Job["suites"][number]): { one: Case; play(): Promise<Played> };
  close(): Promise<void>;
}

async function openEvaluator(job: Job, models: Models<Model>, memo?: Memo): Promise<Evaluator> {
  const options = { library: job.library, model: models.monitor };
  if (job.suites[0]?.file.evaluator === "traces") return openReplayer(options, job.hideRequest, memo);
  const guard = await createGuard(options);
  return {
    close: () => guard.close(),
    read(line, suite) {
      const one = parseCase(suite.file, line);
      const play = async () =>
        suite.file.evaluator === "scenarios"
          ? playScenario(guard, one as Scenario, models)
          : (await import("./command/play.ts")).playCommand(options, suite, one);
      return { one, play };
    },
  };
}

export async function openPlayer(
  job: Job,
  connect?: (options: ModelOptions, role: Role) => Promise<Model>,
  memo?: Memo,
): Promise<Player> {
  const models: Models<Model> = {};
  for (const role of ROLES) {
    models[role] = job.models[role] && (await connect?.(job.models[role], role));
  }
  const { read, close } = await openEvaluator(job, models, memo);

  return {
    close,
    async play(batch) {
      const suite = job.suites[batch.suite] as Job["suites"][number];
      const report: Report = { results: [], problems: [] };
      for (const line of batch.lines) {
        // A replay never waits, and would keep a worker from renewing its lease or feeding other threads.
        await setImmediate();
        try {
          const { one, play } = read(line, suite);
          if (isSelected(suite.file, one, job))
            report.results.push(resultOf(suite, one, await play(), job.trajectories));
        } catch (error) {
          if (!(error instanceof HardeError)) throw error;
          report.problems.push(...error.problems.map((problem) => ({ file: line.file, line: line.line, ...problem })));
        }
      }
      return report;
    },
  };
}
