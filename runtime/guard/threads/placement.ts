/** Whether an analysis runs on the caller's thread or on a worker. */
import type { History } from "../../history/history.ts";
import { OVERHEAD, SMALL_SESSION } from "../../history/size.ts";
import { analyse, type EventOf, type Kind, type ResultOf, type Subject } from "../analyses.ts";

/** A server's thread is kept this busy, so that it goes on doing its part of the work. */
const TARGET_LOAD = 0.9;
const WINDOW_MS = 100;
/** How far the share moves in one window, for each unit of load above or below the target. */
const GAIN = 0.5;
/** The share starts below zero, so that a burst of less than half a second moves no session. */
const LEAST_SHARE = -0.25;
/** Its multiples are spread evenly between 0 and 1, however many are taken. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** The share of small sessions that run on workers. A session's rank is fixed, so few move when the share changes. */
let share = LEAST_SHARE;
const ranks = new WeakMap<History, number>();
let ranked = 0;
/** In characters, since the load was last looked at. */
let smallWork = 0;

let pool: Promise<typeof import("./pool.ts")> | undefined;

/** For a server: while its thread is saturated, small sessions go to workers too. */
export function spreadUnderLoad(): void {
  const { performance } = process.getBuiltinModule("node:perf_hooks");
  // Loading it holds the thread for a moment, which no request should meet.
  pool ??= import("./pool.ts");
  let before = performance.eventLoopUtilization();
  setInterval(() => {
    const now = performance.eventLoopUtilization();
    const { utilization } = performance.eventLoopUtilization(now, before);
    before = now;
    // Reading large bodies saturates the thread too, and moving small sessions would not help with that.
    const excess = Math.min(utilization - TARGET_LOAD, smallWork < SMALL_SESSION ? 0 : 1);
    share = Math.min(1, Math.max(LEAST_SHARE, share + GAIN * excess));
    smallWork = 0;
  }, WINDOW_MS).unref();
}

function isSpread(history: History): boolean {
  if (share <= 0) return false;
  const rank = ranks.get(history) ?? (ranked++ * GOLDEN_RATIO) % 1;
  ranks.set(history, rank);
  return rank < share;
}

/** The whole session's size decides, since any event may have to index it all. */
export function runAnalysis<K extends Kind>(kind: K, subject: Subject, event: EventOf<K>): Promise<ResultOf<K>> {
  const { plan, history } = subject;
  if (!plan.options.threads) return analyse(kind, subject, event);
  if (history.characters + event.size <= SMALL_SESSION) {
    smallWork += event.size + OVERHEAD;
    if (!isSpread(history)) return analyse(kind, subject, event);
  }
  pool ??= import("./pool.ts");
  return pool.then(({ analyseOnThread }) => analyseOnThread(kind, subject, event));
}
