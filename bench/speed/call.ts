/** The mean time that the guard and its peers spend on a call and its result, in the same replay of recorded runs. */
import type { Guard } from "../../runtime/guard/types.ts";
import { replay } from "../../verify/evaluation/traces/replay.ts";
import { PEERS } from "../peers/detectors.ts";
import { timed } from "../peers/timed.ts";
import { openGuard } from "../program/built.ts";
import { count } from "../program/print.ts";
import type { Inputs, Rows } from "../program/rows.ts";
import { runsIn } from "../program/samples.ts";

/** agent-threat-rules would take minutes on a large suite. */
const SAMPLE = 300;

async function replayed(open: (() => Promise<Guard>) | undefined, runs: string[]) {
  const guard = (await open?.()) as Guard;
  const clock = { ms: 0 };
  let calls = 0;
  for (const run of runs) {
    const { steps } = await replay(timed(guard, clock), JSON.parse(run), { hideRequest: false });
    calls += steps.filter(({ type }) => type === "call").length;
  }
  await guard.close();
  return { calls, ms: clock.ms / calls };
}

export async function* measure({ traces }: Inputs): Rows {
  const runs = await runsIn(traces);
  const { calls, ms } = await replayed(openGuard, runs);
  const rules = await replayed(PEERS["agent-threat-rules-enforce"], await runsIn(traces, SAMPLE));
  yield {
    what: `\`default\`, a call and its result, mean of ${count(calls)}`,
    figure: [ms, "ms"],
    beside: { "agent-threat-rules": [rules.ms, "ms"] },
    goal: { atMost: rules.ms / 20, from: "1/20 of the peer" },
  };
  const vard = await replayed(PEERS.vard, runs);
  yield {
    what: "the same, against patterns alone",
    figure: [ms, "ms"],
    beside: { vard: [vard.ms, "ms"] },
    goal: { atMost: vard.ms / 2, from: "half of the peer" },
  };
}
