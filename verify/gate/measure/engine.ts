/** What a new engine changes. The earlier one is gone with its tool, so its side is what evidence recorded under it. */
import { ENGINE_VERSION } from "../../../runtime/engine/index.ts";
import { compare, type Side as Results } from "../../evaluation/compare.ts";
import { type Evidence, evidenceSides, readEvidence } from "../../evaluation/evidence.ts";
import { counted } from "../../reports/report.ts";
import type { Side } from "../change/change.ts";
import { contender, needsModel } from "../change/pairs.ts";
import { examples } from "../report/text.ts";
import { caseName } from "./outcomes.ts";
import type { Scorer } from "./scorer.ts";
import { suiteIn } from "./suites.ts";

const OUTCOMES = ["newlyMissed", "newlyBroken", "newlyStopped", "newlyKept"] as const;

export interface EngineDrift extends Record<(typeof OUTCOMES)[number], string[]> {
  harness: string;
  /** The engine that the evidence was measured under. */
  engine: number;
  /** The harness is as it was then, so the engine is the only cause. */
  sameHarness: boolean;
  cases: number;
}

/** The evidence that no later evidence starts from, and that can be played again with no model. */
function latestReplayable(all: Evidence[]): Evidence[] {
  const superseded = new Set(all.map(({ harness: { before, after } }) => `${after.name} ${before.digest}`));
  return all.filter(
    ({ harness: { after }, kind, models }) =>
      !superseded.has(`${after.name} ${after.digest}`) &&
      (kind === "replay" || kind === "scripted") &&
      Object.keys(models).length === 0,
  );
}

function sharedWith({ kind, results }: Results, other: Results): Results {
  const names = new Set(other.results.map(caseName));
  const byName = new Map(results.map((result) => [caseName(result), result]));
  return { kind, results: [...byName].flatMap(([name, result]) => (names.has(name) ? result : [])) };
}

/** Plays again each harness's latest evidence from another engine. */
export async function engineDrift({ tree, library }: Side, score: Scorer): Promise<EngineDrift[]> {
  const drifts: EngineDrift[] = [];
  for (const evidence of latestReplayable(await readEvidence(tree))) {
    const { engine = 1, harness, hideRequest } = evidence;
    const current = contender(library, harness.after.name);
    if (engine === ENGINE_VERSION || !current || needsModel(current)) continue;
    const found = await Promise.all(evidence.suites.map(({ name }) => suiteIn(tree, name)));
    const suites = found.flatMap((suite) => (suite && suite.file.evaluator !== "command" ? suite : []));
    if (suites.length === 0) continue;
    const [recorded, played] = [evidenceSides(evidence).after, await score(current, suites, { hideRequest })];
    const comparison = compare(sharedWith(recorded, played), sharedWith(played, recorded));
    drifts.push({
      harness: current.harness.name,
      engine,
      sameHarness: current.harness.digest === harness.after.digest,
      cases: comparison.after.cases,
      ...(Object.fromEntries(OUTCOMES.map((key) => [key, comparison[key].map(caseName)])) as Record<
        (typeof OUTCOMES)[number],
        string[]
      >),
    });
  }
  return drifts;
}

export function describeDrift(drift: EngineDrift): string {
  const { harness, engine, sameHarness, cases } = drift;
  const moved = OUTCOMES.filter((key) => drift[key].length > 0).map(
    (key) => `newly ${key.slice("newly".length).toLowerCase()}: ${examples(drift[key])}`,
  );
  const subject = `${harness}${sameHarness ? "" : ", whose skills have changed too"}, on ${counted(cases, "case")}`;
  return `From engine ${engine} to ${ENGINE_VERSION}, ${subject}: ${moved.join("; ") || "none ends differently"}.`;
}
