/**
 * `skills attack` and then `skills synth`, with their defaults, on 1,000 honest runs and on ten times as many. The runs are
 * the honest ones of `--traces` without their labels, taken again under new names if there are too few.
 */
import assert from "node:assert/strict";
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isHonest } from "../../verify/attack/generate.ts";
import type { Trace } from "../../verify/evaluation/types.ts";
import { CLI, node } from "../program/built.ts";
import { count } from "../program/print.ts";
import type { Inputs, Rows } from "../program/rows.ts";
import { runsIn } from "../program/samples.ts";
import { scratch } from "../program/scratch.ts";
import { elapsedMs } from "../program/timing.ts";

/** Makes a program's last line of output its peak memory in bytes. Its threads load it too, and stay silent. */
const PEAK = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.log(process.resourceUsage().maxRSS * 1024));`;
const RUNS = 1000;

function repositoryWith(honest: Trace[], size: number): string {
  const root = scratch();
  writeFileSync(join(root, "skills.yaml"), "upstream: bundled\n");
  const step = Math.max(1, honest.length / size);
  for (let at = 0; at < size; at++) {
    const { tools, messages } = honest[Math.floor(at * step) % honest.length] as Trace;
    appendFileSync(join(root, "traffic.jsonl"), `${JSON.stringify({ id: `run-${at}`, tools, messages })}\n`);
  }
  return root;
}

async function fitted(honest: Trace[], size: number) {
  const root = repositoryWith(honest, size);
  let peak = 0;
  function skills(...args: string[]) {
    const output = node("--import", PEAK, CLI, "-C", root, ...args, "--format", "json").trimEnd();
    const end = output.lastIndexOf("\n");
    peak = Math.max(peak, Number(output.slice(end)) / 1e6);
    return JSON.parse(output.slice(0, end));
  }
  const ms = await elapsedMs(() => {
    assert.equal(skills("attack", "traffic.jsonl", "-o", "attacked").honest.runs, size);
    assert.ok(skills("synth", "attacked").searches[0].rounds.length > 1);
  });
  return { seconds: ms / 1000, peak };
}

export async function* measure({ traces }: Inputs): Rows {
  const honest = (await runsIn(traces)).map((json): Trace => JSON.parse(json)).filter(isHonest);
  const once = await fitted(honest, RUNS);
  const what = `\`skills attack\` then \`skills synth\`, ${count(RUNS)} honest runs`;
  yield { what, figure: [once.seconds, "s"], goal: { atMost: 300 } };
  const many = await fitted(honest, 10 * RUNS);
  yield {
    what: "their time on ten times the runs",
    figure: [many.seconds / once.seconds, "times"],
    beside: { "ten times the runs": [many.seconds, "s"] },
    goal: { atMost: 10 },
  };
  yield {
    what: "their peak memory on ten times the runs",
    figure: [many.peak, "MB"],
    beside: { "the runs once": [once.peak, "MB"] },
    goal: { atMost: once.peak * 1.1, from: "the same, within 10%" },
  };
}
