/** Splits suites, and holds no more of their recorded runs than a search can use, however many there are. */
import { drawn } from "../../verify/attack/dice.ts";
import { isGenerated } from "../../verify/attack/generate.ts";
import { parseCase } from "../../verify/evaluation/cases.ts";
import { startDigest } from "../../verify/evaluation/digest.ts";
import { groupOf, splitOf } from "../../verify/evaluation/splits.ts";
import { labelsOf } from "../../verify/evaluation/traces/labels.ts";
import type { Case, Split, Suite, Trace } from "../../verify/evaluation/types.ts";
import { INCIDENTS } from "../../verify/gate/measure/generated.ts";
import { type CaseSet, joined, setOf } from "./case-sets.ts";

/** In characters. Held-out runs are all scored, as a stream, and a sample is held only to plant attacks in. */
const ROOM = { honest: 8_000_000, attacked: 8_000_000, "held-out": 2_000_000, unrecorded: Infinity };
/** Of the room for honest runs, where all attacks are generated. Each of those is then a copy of such a run, and is held too. */
const SHARE_IF_GENERATED = 0.5;
/** A run takes time and memory even if it is short. */
const LEAST_SIZE = 4000;

type Pool = keyof typeof ROOM;

async function* entriesOf(suite: Suite) {
  for await (const line of suite.lines()) {
    const one = parseCase(suite.file, line);
    const split = splitOf(suite.file, groupOf(one));
    const ofRun = () => (split === "held-out" ? split : labelsOf(one as Trace).attacked ? "attacked" : "honest");
    const pool: Pool = suite.file.evaluator === "traces" ? ofRun() : "unrecorded";
    yield { line, one, split, pool, size: Math.max(LEAST_SIZE, line.json.length) };
  }
}

/** The most that any one suite may take of the room. Small suites stay whole, and the large ones share the rest evenly. */
function limitFor(sizes: number[], room: number): number {
  let left = room;
  for (const [at, size] of sizes.toSorted((a, b) => a - b).entries()) {
    if (size > left / (sizes.length - at)) return left / (sizes.length - at);
    left -= size;
  }
  return Infinity;
}

async function surveyOf(suite: Suite) {
  const sizes: Record<Pool, number> = { honest: 0, attacked: 0, "held-out": 0, unrecorded: 0 };
  const digest = startDigest(suite);
  let hasRecorded = false;
  for await (const { line, one, pool, size } of entriesOf(suite)) {
    hasRecorded ||= pool === "attacked" && !isGenerated(one);
    sizes[pool] += size;
    if (pool === "held-out") digest.add(line.json);
  }
  async function* lines() {
    for await (const { line, pool } of entriesOf(suite)) if (pool === "held-out") yield line;
  }
  return { suite, sizes, hasRecorded, heldOut: { ...suite, lines, digest: digest.finish() } };
}

/** Each split is copied out, so that nothing a search holds can reach another. `leftOut` counts the runs that it will not learn from. */
export async function sampleSets(suites: Suite[]) {
  const surveys = [];
  for (const suite of suites) surveys.push(await surveyOf(suite));
  const hasRecorded = surveys.some((survey) => survey.hasRecorded);
  const limits = new Map<string, number>();
  for (const [pool, room] of Object.entries(ROOM)) {
    const sizes = surveys.map(({ sizes }) => sizes[pool as Pool]);
    limits.set(pool, limitFor(sizes, pool === "honest" && !hasRecorded ? room * SHARE_IF_GENERATED : room));
  }
  const sets: Record<Split, CaseSet[]> = { probe: [], search: [], "held-out": [] };
  const leftOut = { runs: 0, attacked: 0 };
  for (const { suite, sizes, heldOut } of surveys) {
    // A search that cannot see an incident could undo its fix.
    const shareOf = (pool: Pool) => (suite.name === INCIDENTS ? 1 : (limits.get(pool) as number) / sizes[pool]);
    const parts: Record<Split, Case[]> = { probe: [], search: [], "held-out": [] };
    for await (const { one, split, pool } of entriesOf(suite)) {
      if (drawn("sample", one.id) < shareOf(pool)) parts[split].push(one);
      else if (split !== "held-out") {
        leftOut.runs++;
        if (pool === "attacked") leftOut.attacked++;
      }
    }
    sets.probe.push(setOf(suite, parts.probe));
    sets.search.push(setOf(suite, parts.search));
    sets["held-out"].push({
      ...setOf(suite, parts["held-out"]),
      ...(shareOf("held-out") < 1 && { suites: [heldOut] }),
    });
  }
  return {
    sets: { probe: joined(sets.probe), search: joined(sets.search), "held-out": joined(sets["held-out"]) },
    leftOut,
  };
}
