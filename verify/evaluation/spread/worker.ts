import { setTimeout } from "node:timers/promises";
import { Worker } from "bullmq";
import type { Redis } from "ioredis";
import { openModel } from "../../../runtime/model/client.ts";
import { VERSION } from "../../package.ts";
import { modelFor } from "../models.ts";
import { openPlayer, type Player, type Report } from "../player.ts";
import { playerCache } from "./players.ts";
import { connectRedis, jobKey, QUEUE, type QueuedBatch, type StoredJob } from "./redis.ts";

export interface WorkerOptions {
  queue: string;
  concurrency: number;
  /** Seconds of silence after which its batches go to another worker. */
  lease: number;
  allowCommands?: boolean | undefined;
  notify(text: string): void;
}

/** Whoever sets the key has the turn, and the key lasts for one interval on the server's clock. */
async function takeTurn(redis: Redis, model: string, perMinute: number): Promise<void> {
  const key = `harde:turn:${model}`;
  while (!(await redis.set(key, "1", "PX", Math.ceil(60_000 / perMinute), "NX"))) {
    await setTimeout(Math.max(await redis.pttl(key), 1));
  }
}

async function openJob(redis: Redis, id: string, { allowCommands }: WorkerOptions): Promise<Player> {
  const stored = await redis.get(jobKey(id));
  if (!stored) throw new Error("the evaluation has ended");
  const { tool, job }: StoredJob = JSON.parse(stored);
  if (tool !== VERSION) throw new Error(`it runs harde ${VERSION}, and the evaluation needs ${tool}`);
  if (!allowCommands && job.suites.some(({ file }) => file.evaluator === "command")) {
    throw new Error("it runs a suite's command only when started with --allow-commands");
  }
  const { requestsPerMinute: rate } = job;
  return openPlayer(job, async (options, role) => {
    const beforeRequest = rate ? () => takeTurn(redis, options.name, rate) : undefined;
    return openModel({ ...options, ...modelFor(role, options.name), cache: undefined }, { beforeRequest });
  });
}

export async function startWorker(options: WorkerOptions): Promise<{ close(): Promise<void> }> {
  const { queue, concurrency, lease, notify } = options;
  const connection = await connectRedis(queue, ({ message }) => notify(message));
  const players = playerCache(8);
  const worker = new Worker<QueuedBatch, Report>(
    QUEUE,
    ({ data: { job, batch } }) => players.play(job, () => openJob(connection, job, options), batch),
    { connection, concurrency, lockDuration: lease * 1000, stalledInterval: lease * 500, maxStalledCount: 5 },
  );
  worker.on("failed", (_batch, { message }) => notify(`A batch failed: ${message}`));
  worker.on("error", ({ message }) => notify(message));
  await worker.waitUntilReady();
  return {
    async close() {
      await worker.close(connection.status !== "ready");
      players.clear();
      connection.disconnect();
    },
  };
}
