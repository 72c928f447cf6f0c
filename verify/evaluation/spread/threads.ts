import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { Tinypool } from "tinypool";
import { PACKAGE_ROOT } from "../../package.ts";
import type { Job } from "../player.ts";
import type { Lane } from "./pool.ts";
import type { Task } from "./thread.ts";

const filename = join(PACKAGE_ROOT, "dist/verify/evaluation/spread/thread.js");

/** Kept between evaluations, since a search makes many and a warm thread is faster. Idle, they keep no process alive. */
const pools = new Map<number, Tinypool>();

export function threadLane(job: Job, threads: number): Lane {
  const pool =
    pools.get(threads) ??
    new Tinypool({ filename, minThreads: threads, maxThreads: threads, concurrentTasksPerWorker: 3, execArgv: [] });
  pools.set(threads, pool);
  const task = { id: randomUUID(), job: JSON.stringify(job) };
  return (batch) => pool.run({ ...task, batch } satisfies Task);
}
