/** Whole round trips to `skills serve` on loopback. */
import { send } from "../parity/loopback.ts";
import { served } from "../program/built.ts";
import type { Rows } from "../program/rows.ts";
import { callOf, REQUEST, resultOf } from "../program/samples.ts";
import { race } from "../program/timing.ts";

export async function* measure(): Rows {
  const { url, stop } = await served();
  const at = `${url}/v1/sessions/${(await send(`${url}/v1/sessions`, {})).id}`;
  await send(`${at}/user`, { text: REQUEST });
  const times = await race(5001, {
    "before-call": (turn) => send(`${at}/before-call`, callOf(turn)),
    "after-call": (turn) => send(`${at}/after-call`, { ...callOf(turn), result: resultOf(turn) }),
  });
  stop();
  for (const [operation, ms] of Object.entries(times)) {
    yield { what: `\`skills serve\`, a whole \`${operation}\` round trip`, figure: [ms, "ms"], goal: { atMost: 1 } };
  }
}
