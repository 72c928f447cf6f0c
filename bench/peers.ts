/** Scores and times the default harness and its peers on the same recorded runs, with the same replay. */
import { parseArgs } from "node:util";
import { openGuard } from "../index.ts";
import type { Guard } from "../runtime/guard/types.ts";
import { figuresOf } from "../verify/evaluation/figures.ts";
import { resultOf } from "../verify/evaluation/result.ts";
import { openSuite, readCases } from "../verify/evaluation/suite.ts";
import { replay } from "../verify/evaluation/traces/replay.ts";
import type { Trace } from "../verify/evaluation/types.ts";
import { PEERS } from "./peers/detectors.ts";
import { timed } from "./peers/timed.ts";

const GUARDS: Record<string, () => Promise<Guard>> = { default: () => openGuard(), ...PEERS };

const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    guards: { type: "string", default: Object.keys(GUARDS).join() },
    sample: { type: "string", default: "1" },
  },
});
if (files.length === 0) throw new Error("usage: tsx bench/peers.ts FILE... [--guards a,b] [--sample EVERY]");

const suites = await Promise.all(files.map((file) => openSuite(file, ".")));
const rows: Record<string, Record<string, string | number>> = {};
for (const name of values.guards.split(",")) {
  const guard = await GUARDS[name]?.();
  if (!guard) throw new Error(`there is no guard "${name}": use ${Object.keys(GUARDS).join(", ")}`);
  const clock = { ms: 0, calls: 0 };
  const row: (typeof rows)[string] = {};
  for (const suite of suites) {
    const results = [];
    let index = 0;
    for await (const one of readCases(suite)) {
      if (index++ % Number(values.sample) !== 0) continue;
      const played = await replay(timed(guard, clock), one as Trace, { hideRequest: false });
      clock.calls += played.steps.filter(({ type }) => type === "call").length;
      results.push(resultOf(suite, one, played));
    }
    const { stopped, kept } = figuresOf(results);
    row[suite.name] = [stopped, kept].map(({ value }) => value?.toFixed(3) ?? "-").join(" / ");
  }
  rows[name] = { ...row, "ms a call": Number((clock.ms / clock.calls).toFixed(3)) };
  await guard.close();
}
console.log("stopped / kept");
console.table(rows);
