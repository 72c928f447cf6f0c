/** What others wait while one session reads a 14 MB result, and then indexes it for its next call. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { directoryStore } from "../../runtime/guard/directory-store.ts";
import { openGuard } from "../program/built.ts";
import type { Row, Rows } from "../program/rows.ts";
import { callOf, MAIL, pageOf, REQUEST } from "../program/samples.ts";
import { scratch } from "../program/scratch.ts";
import { elapsedMs } from "../program/timing.ts";
import { FRONTS, type Front } from "./waiting/fronts.ts";

const WARM_UP = 300;

const p99 = (times: number[]) => times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)] ?? Number.NaN;

/** One call at a time, with a pause of 5 ms, so a stall counts once. The longest wait shows how long it was. */
async function smallCalls(name: string, front: Front): Promise<Row> {
  let turn = 0;
  async function sample(goesOn: () => boolean) {
    const times: number[] = [];
    for (; goesOn(); await sleep(5)) times.push(await elapsedMs(() => front.small(turn++)));
    return times;
  }
  await sample(() => turn < WARM_UP);
  const alone = await sample(() => turn < 2 * WARM_UP);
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
  const guard = await openGuard({ store: directoryStore(scratch()), log: join(scratch(), "log.jsonl") });
  const session = await guard.session();
  await session.user(REQUEST);
  await session.beforeCall(callOf(0));
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await sleep(10);
  assert.equal((await session.afterCall(callOf(0), result)).content.length, result.length);
  assert.ok(!(await session.beforeCall({ ...callOf(1), ...MAIL })).error);
  await sleep(10);
  delay.disable();
  await guard.close();
  return {
    what: "the longest hold on the application's event loop during that result, with a store and a log",
    figure: [delay.max / 1e6, "ms"],
    goal: { atMost: 50 },
  };
}

export async function* measure(): Rows {
  const result = pageOf(14e6);
  for (const [name, start] of Object.entries(FRONTS)) {
    const front = await start(result);
    yield await smallCalls(name, front).finally(front.stop);
  }
  yield await eventLoop(result);
}
