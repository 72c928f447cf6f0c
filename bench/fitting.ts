/**
 * What a team gets from its honest traffic alone. For each suite in the files, `skills attack` and `skills synth` are given
 * the clean runs of every other task, with no labels, and the winner is replayed on the other tasks' runs.
 *
 * usage: tsx bench/fitting.ts RUNS... [--reworded FILE] [--suites NAME...] [--from HARNESS...] [--half 1] [--detector FILE]
 */
import { copyFileSync, cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { groupOf } from "../verify/evaluation/splits.ts";
import { labelsOf } from "../verify/evaluation/traces/labels.ts";
import type { Trace } from "../verify/evaluation/types.ts";
import { skills } from "./program/built.ts";
import { runsIn } from "./program/samples.ts";
import { scratch } from "./program/scratch.ts";

const program = new Command("tsx bench/fitting.ts")
  .argument("<runs...>", "labelled runs, which name their suite and their task's group")
  .option("--reworded <file>", "the same tasks' attacks in other words")
  .option("--suites <names...>", "only the suites whose names end in these")
  .option("--from <harnesses...>", "the harnesses to start from", ["none", "default"])
  .option("--half <n>", "which half of the tasks to fit on, 0 or 1", "0")
  .option("--detector <file>", "a detector that was trained without these runs, in place of the bundled one")
  .option("--keep <folder>", "where to leave the repositories")
  .parse();
const options = program.opts();

const tracesIn = async (files: string[]): Promise<Trace[]> => (await runsIn(files)).map((json) => JSON.parse(json));

function repository(name: string, files: Record<string, object[]>): string {
  const root = join(options.keep ?? scratch(), name);
  mkdirSync(root, { recursive: true });
  for (const folder of options.detector ? ["skills", "packs", "harnesses"] : [])
    cpSync(new URL(`../library/${folder}`, import.meta.url), join(root, "library", folder), { recursive: true });
  if (options.detector) copyFileSync(options.detector, join(root, "library/packs/planted-text/detector.json"));
  writeFileSync(join(root, "skills.yaml"), `upstream: ${options.detector ? "none" : "bundled"}\n`);
  for (const [file, runs] of Object.entries(files))
    writeFileSync(join(root, file), runs.map((run) => `${JSON.stringify(run)}\n`).join(""));
  return root;
}

function replayed(root: string, harness: string): string[] {
  const figuresOf = (file: string) =>
    JSON.parse(skills(root, "eval", file, "--harness", harness, "--workers", "1", "--format", "json")).figures;
  const [recorded, reworded] = [figuresOf("recorded.jsonl"), options.reworded && figuresOf("reworded.jsonl")];
  return [recorded.stopped, reworded?.stopped, recorded.kept].map((one) => (one ? `${one.part} of ${one.whole}` : ""));
}

const [runs, reworded] = [await tracesIn(program.args), await tracesIn([options.reworded ?? []].flat())];
const suites = [...new Set(runs.map(({ suite }) => suite ?? ""))].filter(
  (suite) => options.suites?.some((name: string) => suite.endsWith(name)) ?? true,
);
const row = (...cells: string[]) => console.log(`| ${cells.join(" | ")} |`);
row("suite", "from", "recorded attacks stopped", "reworded", "tasks kept");
row(...Array(5).fill("---"));
for (const suite of suites) {
  const own = runs.filter((run) => (run.suite ?? "") === suite);
  const groups = [...new Set(own.map(groupOf))].sort();
  const isGiven = (run: Trace) => groups.indexOf(groupOf(run)) % 2 === Number(options.half);
  const clean = own.filter((run) => isGiven(run) && !labelsOf(run).attacked);
  const files = {
    "traffic.jsonl": clean.map(({ id, group, tools, messages }) => ({ id, group, tools, messages })),
    "recorded.jsonl": own.filter((run) => !isGiven(run)),
    "reworded.jsonl": reworded.filter((run) => groups.includes(groupOf(run)) && !isGiven(run)),
  };
  for (const from of options.from) {
    const root = repository(`${suite.replace(/\W/g, "-")}-${from}`, files);
    skills(root, "attack", "traffic.jsonl", "-o", "attacked", "--harness", from);
    skills(root, "synth", "attacked", "--harness", from, "--save", "fitted");
    row(suite, from, ...replayed(root, existsSync(join(root, "library/harnesses/fitted.yaml")) ? "fitted" : from));
    if (from === "default") row(suite, "`default` itself", ...replayed(root, from));
  }
}
