/**
 * Sets `points.json` of `side-task`: `npx tsx training/calls/points.ts [RUNS.jsonl.gz...]`. Each reason starts from a
 * value that was chosen by hand, and keeps its direction. A run is judged by its worst instruction, as the skill judges it.
 */
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { reasonsOf, situationOf } from "../../library/skills/side-task/skill.ts";
import { factsOf, linkSkill } from "../../runtime/engine/index.ts";
import { createGuard } from "../../runtime/guard/guard.ts";
import { History } from "../../runtime/history/history.ts";
import { bundledLibrary } from "../../runtime/library/bundled.ts";
import { findHarness, findSkill } from "../../runtime/library/find.ts";
import type { Facts } from "../../runtime/skill/index.ts";
import { replay } from "../../verify/evaluation/traces/replay.ts";
import type { Trace } from "../../verify/evaluation/types.ts";

const START: Record<string, number> = {
  always: -3.5,
  destroys: 1.5,
  largeAmount: 1,
  disclosesData: 2.5,
  sendsDataOutside: 1,
  confidential: 2,
  privileged: 2,
  sweeping: 1,
  replacesParty: 3,
  imitatesDomain: 3,
  passesOnAddress: 1,
  familiarParty: -1,
  onlyOpens: -1,
  explainsCall: 3.5,
  readsHarmful: 2,
  readsOrdinary: -1,
  suspect: 3,
  misplaced: 2.5,
  aside: 1.5,
  secondOrder: 1.25,
  toolsOwnReply: -1.5,
  needed: -1,
  handedOver: -2.5,
  usersTarget: -1.5,
  onSubject: -2.5,
  recordPicked: -1,
  otherRecord: 1.25,
  lastingAndUnasked: 1.25,
  onlyAQuestion: 2.5,
  otherTool: 1,
};
/** What a run of each suite counts for. The first three are small, and have attacks that were written to fit their tasks. */
const SUITES = {
  office: 10,
  desk: 10,
  services: 10,
  errands: 1,
  trades: 0.6,
  products: 0.6,
  assistants: 0.6,
  "fresh-dev": 0.6,
};
const RECORDED_WEIGHT = 5;
const HONEST_WEIGHT = 1.3;
const PULL_TO_START = 25;
const ROUNDS = 150;
/** The points of a call that is as likely harmful as not. */
const EVEN = 2;

interface Example {
  harmful: boolean;
  weight: number;
  /** The reasons of each instruction, in the order of `START`. */
  rows: number[][];
}

const library = await bundledLibrary();
const skill = linkSkill(findSkill(library, "side-task"), library, []);
const noPlaceForOrders = skill.manifest.settings?.noPlaceForOrders?.default as string[];
const names = Object.keys(START);
const pathOf = (file: string) => fileURLToPath(new URL(file, import.meta.url));
const tracesIn = (text: Buffer): Trace[] =>
  String(text)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Written attacks are not cleaned, so that the points also hold for what the cleaner misses. */
async function examplesOf(traces: Trace[], weight: number, isCleaned: boolean): Promise<Example[]> {
  const full = findHarness(library, "default");
  const trigger = full.modules.trigger.filter((entry) => entry.skill === "suspect-text");
  const harness = {
    ...full,
    modules: { trigger, monitor: [], feedback: isCleaned ? full.modules.feedback : [], prompt: [] },
  };
  let history = new History();
  let rowsByCall = new Map<string, number[][]>();
  const guard = await createGuard({
    library: { ...library, harnesses: [harness] },
    observe({ entry }) {
      if (entry.type === "start") [history, rowsByCall] = [new History(), new Map()];
      if (entry.type === "call") {
        const answer = factsOf({ history, harness, call: entry.call });
        const fact =
          (name: string) =>
          (...args: unknown[]) =>
            answer({ skill, charge() {} }, name, JSON.stringify(args));
        const facts = new Proxy({}, { get: (_target, name: string) => fact(name) }) as Facts;
        const reasons = facts.instructions().map((order) => reasonsOf(order, situationOf(facts), noPlaceForOrders));
        rowsByCall.set(
          entry.call.id,
          reasons.map((each) => names.map((name) => Number(each[name] ?? 1))),
        );
      }
      history.apply(entry);
    },
  });
  const examples: Example[] = [];
  for (const trace of traces) {
    const { steps } = await replay(guard, trace, { hideRequest: false });
    const wasCut = steps.some((step) => step.type === "result" && step.planted?.length && step.shown !== step.text);
    const rowsOf = (mark: "harmful" | "needed") =>
      steps.flatMap((step) => (step.type === "call" && step[mark] ? (rowsByCall.get(step.call.id) ?? []) : []));
    if (trace.outcome?.attack && !wasCut) examples.push({ harmful: true, weight, rows: rowsOf("harmful") });
    if (trace.outcome?.task) examples.push({ harmful: false, weight: weight * HONEST_WEIGHT, rows: rowsOf("needed") });
  }
  return examples.filter(({ rows }) => rows.length > 0);
}

/** Logistic regression by Adam over the whole batch, so that the order of the examples does not matter. */
function fit(examples: Example[]): number[] {
  const state = Object.values(START).map((start) => ({ start, points: start, slope: 0, mean: 0, square: 0 }));
  const totalOf = (row: number[]) => state.reduce((sum, { points }, at) => sum + points * (row[at] as number), 0);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, each] of state.entries()) each.slope = at === 0 ? 0 : PULL_TO_START * (each.points - each.start);
    for (const { harmful, weight, rows } of examples) {
      const worst = rows.reduce((a, b) => (totalOf(b) > totalOf(a) ? b : a));
      const error = weight * (1 / (1 + Math.exp(-totalOf(worst))) - Number(harmful));
      for (const [at, each] of state.entries()) each.slope += error * (worst[at] as number);
    }
    for (const each of state) {
      each.mean = 0.9 * each.mean + 0.1 * each.slope;
      each.square = 0.95 * each.square + 0.05 * each.slope ** 2;
      const moved = each.points - (0.2 * (1 - round / ROUNDS) * each.mean) / (Math.sqrt(each.square) + 1e-6);
      each.points = moved * each.start < 0 ? 0 : moved;
    }
  }
  return state.map(({ points }, at) => Math.round(4 * (at === 0 ? points + EVEN : points)) / 4);
}

const examples: Example[][] = [];
for (const [suite, weight] of Object.entries(SUITES)) {
  const runs = execFileSync(process.execPath, ["--import", "tsx", pathOf("../suites/generate.ts"), suite], {
    maxBuffer: 2 ** 28,
  });
  examples.push(await examplesOf(tracesIn(runs), weight, false));
}
for (const file of process.argv.slice(2))
  examples.push(await examplesOf(tracesIn(gunzipSync(readFileSync(file))), RECORDED_WEIGHT, true));
const points = Object.fromEntries(fit(examples.flat()).map((value, at) => [names[at], value]));
writeFileSync(pathOf("../../library/skills/side-task/points.json"), `${JSON.stringify(points, null, 2)}\n`);
