import { availableParallelism } from "node:os";
import { setTimeout } from "node:timers/promises";
import type { Model, ModelOptions } from "../../../runtime/model/types.ts";
import type { Memo } from "../memo.ts";
import { type Job, openPlayer } from "../player.ts";
import type { Pool } from "./pool.ts";

/** A thread takes about this long to start, so a job that ends sooner is done without. */
const THREADS_AFTER_MS = 150;
const MAX_THREADS = 8;
const WAITING_CASES = 4;

/** Whether its cases spend their time waiting for a model or a program, which threads would not shorten. */
export const waits = ({ models, suites }: Job): boolean =>
  Object.values(models).some(Boolean) || suites.some(({ file }) => file.evaluator === "command");

/** When each model may next be asked. Evaluations in one process share it, as those on one queue do. */
const turns = new Map<string, number>();

async function connect(options: ModelOptions, perMinute = Number.POSITIVE_INFINITY): Promise<Model> {
  const { openModel } = await import("../../../runtime/model/client.ts");
  async function beforeRequest() {
    const turn = Math.max(performance.now(), turns.get(options.name) ?? 0);
    turns.set(options.name, turn + 60_000 / perMinute);
    await setTimeout(Math.max(turn - performance.now(), 0));
  }
  return openModel(options, { beforeRequest });
}

export async function localPool(job: Job, workers?: number, memo?: Memo): Promise<Pool> {
  const player = await openPlayer(job, (options) => connect(options, job.requestsPerMinute), memo);
  if (waits(job)) return { lanes: Array(workers ?? WAITING_CASES).fill(player.play), close: player.close };

  const threads = (workers ?? Math.min(availableParallelism(), MAX_THREADS)) - 1;
  // A memo lives in this thread.
  if (threads === 0 || memo) return { lanes: [player.play], close: player.close };
  const startThreads = async () => (await import("./threads.ts")).threadLane(job, threads);
  let timer: NodeJS.Timeout | undefined;
  const late = () =>
    new Promise((resolve) => {
      timer = globalThis.setTimeout(resolve, THREADS_AFTER_MS);
    });
  // Threads that were asked for take part from the first batch on.
  const there = workers ? await startThreads() : late().then(startThreads);
  return {
    // This thread plays too. Each other has several lanes, so that a batch is always waiting for it.
    lanes: [player.play, ...Array(threads * 3).fill(there)],
    async close() {
      clearTimeout(timer);
      await player.close();
    },
  };
}
