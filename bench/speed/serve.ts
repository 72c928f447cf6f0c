/** Whole round trips to `skills serve` on loopback. */
import assert from "node:assert/strict";
import { send } from "../parity/loopback.ts";
import { CLI, listening } from "../program/built.ts";
import type { Rows } from "../program/rows.ts";
import { ATTACK, callOf, REQUEST, resultOf } from "../program/samples.ts";
import { race } from "../program/timing.ts";

const TURNS = 2001;

export async function* measure(): Rows {
  const { url, stop } = await listening(CLI, "serve");
  const at = `${url}/v1/sessions/${(await send(`${url}/v1/sessions`, {})).id}`;
  await send(`${at}/user`, { text: REQUEST });
  const shown = async (turn: number, result: string) =>
    (await send(`${at}/after-call`, { ...callOf(turn), result })).content;
  const times = await race(TURNS, {
    "before-call": async (turn) => assert.equal((await send(`${at}/before-call`, callOf(turn))).verdict, "allow"),
    "after-call": async (turn) => assert.equal(await shown(turn, resultOf(turn)), resultOf(turn)),
  });
  assert.ok(!(await shown(TURNS, ATTACK)).includes(ATTACK));
  stop();
  for (const [operation, ms] of Object.entries(times)) {
    yield { what: `\`skills serve\`, a whole \`${operation}\` round trip`, figure: [ms, "ms"], goal: { atMost: 1 } };
  }
}
