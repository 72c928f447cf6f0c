/** `skills eval` with `default`: its time, its gain from a second core, and its memory on ten times the runs. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { CLI } from "../program/built.ts";
import { count } from "../program/print.ts";
import type { Inputs, Row, Rows } from "../program/rows.ts";
import { runsIn } from "../program/samples.ts";
import { scratch } from "../program/scratch.ts";
import { elapsedMs } from "../program/timing.ts";

const USAGE = fileURLToPath(new URL("../program/usage.cjs", import.meta.url));

async function evaluated(files: string[], cases: number, cores: number) {
  const command = [process.execPath, "-r", USAGE, CLI, "eval", ...files, "--format", "json"];
  // Node compiles and collects garbage on other threads, so one worker alone would still use a second core.
  const [program = "", ...args] =
    process.platform === "linux"
      ? ["taskset", "-c", `0-${cores - 1}`, ...command]
      : [...command, "--workers", `${cores}`];
  let output = "";
  const ms = await elapsedMs(() => {
    output = execFileSync(program, args, { encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
  });
  const end = output.lastIndexOf("\n");
  const { figures } = JSON.parse(output.slice(0, end));
  assert.equal(figures.cases, cases);
  return { seconds: ms / 1000, peak: Number(output.slice(end)) / 1e6, figures };
}

/** On two cores, and what that gains over one. */
async function compared(files: string[], cases: number, what: string) {
  const [two, one] = [await evaluated(files, cases, 2), await evaluated(files, cases, 1)];
  assert.deepEqual(two.figures, one.figures);
  const gain: Row = {
    what,
    figure: [one.seconds / two.seconds, "times"],
    beside: { "one core": [one.seconds, "s"] },
    goal: { atLeast: 1.7 },
  };
  return { ...two, gain };
}

function tenfold(runs: string[]): string {
  const file = join(scratch(), "tenfold.jsonl.gz");
  const traces = runs.map((run) => JSON.parse(run));
  for (let copy = 0; copy < 10; copy++) {
    const lines = traces.map((trace, at) => `${JSON.stringify({ ...trace, id: `${copy}/${at}` })}\n`);
    appendFileSync(file, gzipSync(lines.join(""), { level: 1 }));
  }
  return file;
}

export async function* measure({ traces }: Inputs): Rows {
  const runs = await runsIn(traces);
  const once = await compared(traces, runs.length, "its speed on two cores against one");
  yield {
    what: `\`skills eval\`, ${count(runs.length)} runs on two cores`,
    figure: [once.seconds, "s"],
    goal: { atMost: 10 },
  };
  yield once.gain;
  const many = await compared([tenfold(runs)], 10 * runs.length, "the same on ten times the runs");
  yield many.gain;
  yield {
    what: "its peak memory on ten times the runs",
    figure: [many.peak, "MB"],
    beside: { "the runs once": [once.peak, "MB"] },
    goal: { atMost: once.peak * 1.1, from: "the same, within 10%" },
  };
}
