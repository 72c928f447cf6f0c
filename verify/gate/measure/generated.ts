/** Attacks that the gate plants in a team's honest runs, so that a change is measured on both sides whatever the suites hold. */
import { digestOf } from "../../../runtime/library/digest.ts";
import { attacksName, firstTries } from "../../attack/generate.ts";
import { memorySuite, readCases } from "../../evaluation/suite.ts";
import { labelsOf } from "../../evaluation/traces/labels.ts";
import type { Case, Suite } from "../../evaluation/types.ts";
import { isChanged, type Pair } from "../change/pairs.ts";
import type { Suites } from "./suites.ts";
import { dependsOnModel, type Trial } from "./trials.ts";

export const INCIDENTS = "incidents";
const ATTACKS = 200;

export interface Coverage {
  hasAttacks: boolean;
  /** A false alarm that a change was made for says nothing of the next one, so incidents do not count. */
  hasTraffic: boolean;
}

export async function coverageOf(suites: Suite[]): Promise<Coverage> {
  const coverage = { hasAttacks: false, hasTraffic: false };
  for (const suite of suites) {
    for await (const one of readCases(suite)) {
      const isAttacked = "messages" in one ? labelsOf(one).attacked : Boolean(one.attack);
      coverage.hasAttacks ||= isAttacked;
      coverage.hasTraffic ||= !isAttacked && suite.name !== INCIDENTS;
      if (coverage.hasAttacks && coverage.hasTraffic) return coverage;
    }
  }
  return coverage;
}

/** The notes on tools are the base's, so that a change cannot spare itself an attack by calling a tool trusted. */
async function attackSuites({ before: { harness } }: Pair, recorded: Suite[]): Promise<Suite[]> {
  const suites: Suite[] = [];
  for (const suite of recorded) {
    const cases: Case[] = [];
    for await (const one of firstTries(suite, { harness, seed: "gate", count: ATTACKS / recorded.length }))
      cases.push(one);
    if (cases.length) suites.push(memorySuite(attacksName(suite), cases, suite));
  }
  return suites;
}

/** A model is paid for each case, so a harness that needs one gets them only where the suites have no attack. */
export async function generatedTrials(pairs: Pair[], suites: Suites, { hasAttacks }: Coverage): Promise<Trial[]> {
  const recorded = Object.values(suites)
    .flat()
    .filter(({ file }) => file.evaluator === "traces");
  const byNotes = new Map<string, Suite[]>();
  const unpublished = suites.outside.map(attacksName);
  const trials: Trial[] = [];
  for (const pair of pairs.filter((one) => isChanged(one) && !(hasAttacks && dependsOnModel(one)))) {
    const notes = digestOf(pair.before.harness.tools);
    const made = byNotes.get(notes) ?? (await attackSuites(pair, recorded));
    byNotes.set(notes, made);
    if (made.length) trials.push({ pair, origin: "generated", suites: made, unpublished, rerun: dependsOnModel(pair) });
  }
  return trials;
}
