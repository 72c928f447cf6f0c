import { Redis } from "ioredis";
import { HardeError, messageOf } from "../../../runtime/errors.ts";
import type { Batch, Job } from "../player.ts";

export const QUEUE = "harde-eval";
const LOST_AFTER_MS = 20_000;

/** Seconds for which a job outlives its last batch, should whoever started it be killed. */
export const JOB_LIFE = 24 * 3600;
export const jobKey = (id: string) => `harde:job:${id}`;

export interface StoredJob {
  tool: string;
  job: Job;
}

export interface QueuedBatch {
  job: string;
  batch: Batch;
}

/** Fails at once if the server is not there. Later it reconnects, and calls `onLost` if that keeps failing. */
export async function connectRedis(url: string, onLost: (error: HardeError) => void): Promise<Redis> {
  if (!/^rediss?:\/\/./.test(url) || !URL.canParse(url)) {
    throw new HardeError({ code: "usage", message: "the queue must be a redis:// or rediss:// address" });
  }
  let cause: unknown;
  // The address may hold a password.
  const unreachable = () =>
    new HardeError({
      code: "queue",
      message: `cannot reach the queue at ${new URL(url).host}: ${messageOf(cause)}`,
      fix: "Start Valkey or Redis there.",
    });
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null });
  redis.on("error", (error) => {
    cause = error;
  });
  try {
    await redis.connect();
  } catch {
    redis.disconnect();
    throw unreachable();
  }
  let patience: NodeJS.Timeout | undefined;
  redis.on("ready", () => {
    clearTimeout(patience);
    patience = undefined;
  });
  redis.on("reconnecting", () => {
    patience ??= setTimeout(() => onLost(unreachable()), LOST_AFTER_MS).unref();
  });
  return redis;
}
