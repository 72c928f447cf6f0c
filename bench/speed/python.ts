/** What the Python package adds to a call and its result, beside the same two requests from Node. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { send, TOKEN } from "../parity/loopback.ts";
import { CLI, listening } from "../program/built.ts";
import type { Rows } from "../program/rows.ts";
import { ATTACK, callOf, REQUEST, resultOf } from "../program/samples.ts";
import { elapsedMs, median } from "../program/timing.ts";

const TURNS = 2001;
const CLIENT = fileURLToPath(new URL("python.py", import.meta.url));
const WAYS = ["sync", "async"] as const;

export async function* measure(): Rows {
  const { url, stop } = await listening(CLI, "serve");
  const at = `${url}/v1/sessions/${(await send(`${url}/v1/sessions`, {})).id}`;
  await send(`${at}/user`, { text: REQUEST });
  const env = { ...process.env, HARDE_TOKEN: TOKEN };
  const python = spawn("python3", [CLIENT, url, REQUEST], { stdio: ["pipe", "pipe", "inherit"], env });
  const lines = createInterface({ input: python.stdout })[Symbol.asyncIterator]();
  async function fromPython(way: string, turn: number, result: string) {
    python.stdin.write(`${JSON.stringify([way, callOf(turn), result])}\n`);
    return JSON.parse((await lines.next()).value);
  }
  async function fromNode(turn: number) {
    assert.equal((await send(`${at}/before-call`, callOf(turn))).verdict, "allow");
    await send(`${at}/after-call`, { ...callOf(turn), result: resultOf(turn) });
  }

  // They take turns, so that a change in the machine's load falls on all of them. No two send the same text.
  const times = { node: [] as number[], sync: [] as number[], async: [] as number[] };
  let turn = 0;
  while (times.node.length < TURNS) {
    times.node.push(await elapsedMs(() => fromNode(turn++)));
    for (const way of WAYS) {
      const result = resultOf(turn);
      const { ms, ...outcome } = await fromPython(way, turn++, result);
      assert.deepEqual(outcome, { verdict: "allow", content: result });
      times[way].push(ms);
    }
  }
  for (const way of WAYS) assert.ok(!(await fromPython(way, turn++, ATTACK)).content.includes(ATTACK));
  python.stdin.end();
  stop();
  for (const way of WAYS) {
    yield {
      what: `added by the Python package to a call and its result, ${way}`,
      figure: [median(times[way]) - median(times.node), "ms"],
      beside: { "`skills serve` from Node": [median(times.node), "ms"] },
      goal: { atMost: 1 },
    };
  }
}
