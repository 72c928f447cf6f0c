import { randomUUID } from "node:crypto";
import { Queue, QueueEvents } from "bullmq";
import { HardeError, messageOf } from "../../../runtime/errors.ts";
import { VERSION } from "../../package.ts";
import type { Job, Report } from "../player.ts";
import type { Lane, Pool } from "./pool.ts";
import { connectRedis, JOB_LIFE, jobKey, QUEUE, type QueuedBatch, type StoredJob } from "./redis.ts";

const QUEUED_BATCHES = 64;

/** A worker brings its own server, key and cache: no key enters the queue, and no job can send one elsewhere. */
export function withoutAccess(job: Job): Job {
  const models = Object.entries(job.models).map(([role, model]) => [
    role,
    model && { ...model, url: undefined, key: undefined, cache: undefined },
  ]);
  return { ...job, models: Object.fromEntries(models) };
}

export async function queuePool(
  job: Job,
  url: string,
  size = QUEUED_BATCHES,
  notify?: (text: string) => void,
): Promise<Pool> {
  const waiting = new Set<(error: Error) => void>();
  const abandon = (error: Error) => {
    for (const reject of waiting) reject(error);
  };
  const connection = await connectRedis(url, abandon);
  const queue = new Queue<QueuedBatch, Report>(QUEUE, { connection });
  const events = new QueueEvents(QUEUE, { connection }).setMaxListeners(0);
  // The connection reports its own loss.
  for (const part of [queue.setMaxListeners(0), events]) (part as QueueEvents).on("error", () => {});
  await events.waitUntilReady();
  const id = randomUUID();
  await connection.set(
    jobKey(id),
    JSON.stringify({ tool: VERSION, job: withoutAccess(job) } satisfies StoredJob),
    "EX",
    JOB_LIFE,
  );
  // A server that restarts empty has lost the batches, and no worker would ever answer.
  connection.on("ready", () => {
    const forgotten = new HardeError({ code: "queue", message: "the queue restarted and lost this evaluation" });
    connection.exists(jobKey(id)).then((found) => found || abandon(forgotten), abandon);
  });
  if ((await queue.getWorkersCount()) === 0)
    notify?.("No worker is on this queue yet. Start one with `skills worker`.");

  const send: Lane = async (batch) => {
    await connection.expire(jobKey(id), JOB_LIFE);
    const age = { age: JOB_LIFE };
    const queued = await queue.add("batch", { job: id, batch }, { removeOnComplete: age, removeOnFail: age });
    try {
      return await queued.waitUntilFinished(events);
    } catch (error) {
      throw new HardeError({ code: "worker", message: `a worker failed: ${messageOf(error)}` });
    } finally {
      await queue.remove(queued.id as string);
    }
  };
  const lane: Lane = (batch) =>
    new Promise((resolve, reject) => {
      waiting.add(reject);
      send(batch)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
  return {
    lanes: Array(size).fill(lane),
    async close() {
      if (connection.status === "ready") await connection.del(jobKey(id));
      await Promise.allSettled([events.close(), queue.close()]);
      connection.disconnect();
    },
  };
}
