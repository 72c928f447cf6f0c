/** The memory of `skills serve`. 1,000 sessions stay open: each ends after 50 calls, and a new one takes its place. */
import { headers, send } from "../parity/loopback.ts";
import { served } from "../program/built.ts";
import { count } from "../program/print.ts";
import type { Inputs, Rows } from "../program/rows.ts";
import { callOf, MAIL, REQUEST, resultOf } from "../program/samples.ts";

const [SESSIONS, LIFETIME, LANES] = [1000, 50, 10];

async function playTurn(url: string, turn: number, lane: number): Promise<void> {
  for (let id = lane; id < SESSIONS; id += LANES) {
    const at = `${url}/v1/sessions/${id}`;
    if (turn % LIFETIME === 0) {
      if (turn) await send(at, undefined, "DELETE");
      await send(`${url}/v1/sessions`, { id: String(id), new: true });
      await send(`${at}/user`, { text: REQUEST });
    }
    const call = turn % 10 === 9 ? { ...callOf(turn), ...MAIL } : callOf(turn);
    await send(`${at}/before-call`, call);
    await send(`${at}/after-call`, { ...call, result: resultOf(turn * SESSIONS + id) });
  }
}

async function megabytes(url: string): Promise<number> {
  const metrics = await (await fetch(`${url}/metrics`, { headers })).text();
  return Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)?.[1]) / 1e6;
}

export async function* measure({ calls }: Inputs): Rows {
  const { url, stop } = await served();
  const turns = Math.ceil(calls / SESSIONS);
  const readings: number[] = [];
  for (let turn = 0; turn < turns; turn++) {
    await Promise.all(Array.from({ length: LANES }, (_, lane) => playTurn(url, turn, lane)));
    readings.push(await megabytes(url));
  }
  stop();
  const peakOf = (from: number, to = turns) => Math.max(...readings.slice(from, to));
  const half = Math.ceil(turns / 2);
  yield {
    what: `peak memory of \`skills serve\`, 1,000 open sessions, ${count(turns * SESSIONS)} calls`,
    figure: [peakOf(0), "MB"],
    beside: { "first half": [peakOf(0, half), "MB"], "second half": [peakOf(-half), "MB"] },
    goal: { atMost: 500 },
  };
}
