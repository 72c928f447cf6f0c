/** What others wait while one session reads a 14 MB result, and then indexes it for its next call. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setInterval, setTimeout as sleep } from "node:timers/promises";
import { directoryStore, openGuard } from "../program/built.ts";
import type { Row, Rows } from "../program/rows.ts";
import { callOf, MAIL, pageOf, REQUEST } from "../program/samples.ts";
import { scratch } from "../program/scratch.ts";
import { elapsedMs } from "../program/timing.ts";
import { FRONTS, type Front } from "./waiting/fronts.ts";

const [PAUSE_MS, WARM_UP, ALONE] = [10, 2000, 200];

const p99 = (times: number[]) => times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)] ?? Number.NaN;

async function smallCalls(name: string, front: Front): Promise<Row> {
  let turn = 0;
  /** A call goes out whether or not the last has returned, so a stall counts against every call that it would meet. */
  async function sample(goesOn: () => boolean) {
    const times: Promise<number>[] = [];
    for await (const _ of setInterval(PAUSE_MS)) {
      if (!goesOn()) break;
      times.push(elapsedMs(() => front.small(turn++)));
    }
    return Promise.all(times);
  }
  while (turn < WARM_UP) await front.small(turn++);
  const alone = await sample(() => turn < WARM_UP + ALONE);
  let isReading = true;
  const reading = elapsedMs(front.large).finally(() => (isReading = false));
  const [times, large] = await Promise.all([sample(() => isReading), reading]);
  return {
    what: `a small call beside a 14 MB result in ${name}, 99th percentile`,
    figure: [p99(times), "ms"],
    beside: { alone: [p99(alone), "ms"], longest: [Math.max(...times), "ms"], "the large one": [large / 1000, "s"] },
    goal: { atMost: 20 },
  };
}

async function eventLoop(result: string): Promise<Row> {
  const log = { file: join(scratch(), "log.jsonl"), captureDays: 1 };
  const guard = await openGuard({ store: await directoryStore(scratch()), log });
  const session = await guard.session();
  await session.user(REQUEST);
  await session.beforeCall(callOf(0));
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await sleep(10);
  assert.equal((await session.afterCall(callOf(0), result)).content.length, result.length);
  assert.ok(!(await session.beforeCall({ ...callOf(1), ...MAIL })).error);
  await guard.close();
  await sleep(10);
  delay.disable();
  return {
    what: "the longest hold on the application's event loop during that result, with a store, a log and capture",
    figure: [delay.max / 1e6, "ms"],
    goal: { atMost: 50 },
  };
}

export async function* measure(): Rows {
  // One character beyond Latin-1 doubles a string's memory, as it does on most real pages.
  const result = Buffer.from(`Invoices – all\n${pageOf(14e6)}`).toString();
  for (const [name, start] of Object.entries(FRONTS)) {
    const front = await start(result);
    yield await smallCalls(name, front).finally(front.stop);
  }
  yield await eventLoop(result);
}
