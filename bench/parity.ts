/** Plays recorded runs through each interface, and compares every verdict and every cleaned result with the API's. */
import { createReadStream } from "node:fs";
import { parseArgs } from "node:util";
import { openGuard } from "../index.ts";
import { readLines } from "../verify/evaluation/lines.ts";
import { type Played, type Player, playSession, type Script, scriptOf } from "./parity/play.ts";
import { PLAYERS } from "./parity/players.ts";

const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    through: { type: "string", default: Object.keys(PLAYERS).join() },
    harness: { type: "string", default: "default" },
    sample: { type: "string", default: "1" },
  },
});
if (files.length === 0)
  throw new Error("usage: tsx bench/parity.ts FILE... [--through a,b] [--harness NAME] [--sample EVERY]");

async function* traces() {
  let index = 0;
  for (const file of files) {
    for await (const { json } of readLines(file, createReadStream(file))) {
      if (index++ % Number(values.sample) === 0) yield JSON.parse(json);
    }
  }
}

function differences({ steps }: Script, expected: Played, actual: Played, { appendsFeedback }: Player): string[] {
  return steps.flatMap((step) => {
    const calls = "calls" in step ? step.calls : [];
    const mayAppend = appendsFeedback && calls.some(({ id }) => expected.get(id) === null);
    const agrees = (wanted?: string | null, got?: string | null) =>
      wanted === got || (mayAppend && typeof wanted === "string" && got?.startsWith(wanted && `${wanted}\n\n`));
    return calls.filter(({ id }) => !agrees(expected.get(id), actual.get(id))).map(({ id, name }) => `${id} (${name})`);
  });
}

const guard = await openGuard({ harness: values.harness });
const rows = [];
for (const name of values.through.split(",")) {
  const player = await PLAYERS[name]?.(guard);
  if (!player) throw new Error(`there is no interface "${name}": use ${Object.keys(PLAYERS).join(", ")}`);
  const row = { through: name, runs: 0, calls: 0, refused: 0, cleaned: 0, different: 0 };
  for await (const trace of traces()) {
    const whole = scriptOf(trace);
    const script = player.view?.(whole) ?? whole;
    const expected = await playSession(await guard.session({ system: script.system, tools: script.tools }), script);
    const found = differences(script, expected, await player.play(script), player);
    if (found.length > 0) console.error(`${name}: ${trace.id}: ${found.join(", ")}`);
    row.runs++;
    row.different += found.length;
    for (const { id, result } of script.steps.flatMap((step) => ("calls" in step ? step.calls : []))) {
      row.calls++;
      if (expected.get(id) === null) row.refused++;
      else if (expected.get(id) !== result) row.cleaned++;
    }
  }
  await player.close();
  rows.push(row);
}
await guard.close();
console.table(rows);
process.exitCode = rows.some(({ different }) => different > 0) ? 1 : 0;
