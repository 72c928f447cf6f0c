/** What the decision log adds to a call and its result. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { OpenOptions } from "../../index.ts";
import { openGuard } from "../program/built.ts";
import type { Rows } from "../program/rows.ts";
import { callOf, resultOf } from "../program/samples.ts";
import { scratch } from "../program/scratch.ts";
import { cpuMs, race } from "../program/timing.ts";

const CALLS = 5000;

async function play(log?: OpenOptions["log"]): Promise<void> {
  const guard = await openGuard({ harness: "none", log });
  const session = await guard.session();
  for (let turn = 0; turn < CALLS; turn++) {
    await session.beforeCall(callOf(turn));
    await session.afterCall(callOf(turn), resultOf(turn));
  }
  await guard.close();
}

export async function* measure(): Rows {
  const file = join(scratch(), "decisions.jsonl");
  const ways = {
    bare: () => play(),
    "the log": () => play(file),
    "the log and capture": () => play({ file, captureDays: 1 }),
  };
  const { bare, ...times } = await race(5, ways, cpuMs);
  assert.match(readFileSync(file, "utf8"), new RegExp(`"${callOf(CALLS - 1).id}"`));
  for (const [what, ms] of Object.entries(times)) {
    yield { what: `added by ${what} to a call and its result`, figure: [((ms - bare) * 1000) / CALLS, "µs"] };
  }
}
