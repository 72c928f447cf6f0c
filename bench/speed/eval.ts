/** `skills eval` with `default`: its time, its gain from a second core, and its memory on ten times the runs. */
import { execFileSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { CLI } from "../program/built.ts";
import { count } from "../program/print.ts";
import type { Inputs, Rows } from "../program/rows.ts";
import { runsIn } from "../program/samples.ts";
import { scratch } from "../program/scratch.ts";
import { elapsedMs } from "../program/timing.ts";

const USAGE = fileURLToPath(new URL("../program/usage.cjs", import.meta.url));

async function evaluated(files: string[], cores: number) {
  // Node compiles and collects garbage on other threads, so one worker alone would still use a second core.
  const pinned = process.platform === "linux" ? ["taskset", "-c", `0-${cores - 1}`] : [];
  const [program = "", ...args] = [...pinned, process.execPath, "-r", USAGE, CLI, "eval", ...files];
  let output = "";
  const ms = await elapsedMs(() => {
    output = execFileSync(program, [...args, "--workers", String(cores)], { encoding: "utf8", stdio: "pipe" });
  });
  return { seconds: ms / 1000, peak: Number(output.split("\n").at(-1)) / 1e6 };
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
  const two = await evaluated(traces, 2);
  yield {
    what: `\`skills eval\`, ${count(runs.length)} runs on two cores`,
    figure: [two.seconds, "s"],
    goal: { atMost: 10 },
  };
  const one = await evaluated(traces, 1);
  yield {
    what: "its speed on two cores against one",
    figure: [one.seconds / two.seconds, "times"],
    beside: { "one core": [one.seconds, "s"] },
    goal: { atLeast: 1.7 },
  };
  const many = await evaluated([tenfold(runs)], 2);
  yield {
    what: "its peak memory on ten times the runs",
    figure: [many.peak, "MB"],
    beside: { "the runs once": [two.peak, "MB"] },
    goal: { atMost: two.peak * 1.1, from: "the same, within 10%" },
  };
}
