import type { Evidence } from "../../evaluation/evidence.ts";
import type { Suite } from "../../evaluation/types.ts";
import { isChanged, needsModel, type Pair } from "../change/pairs.ts";
import type { Origin } from "../types.ts";
import type { Suites } from "./suites.ts";

/** One comparison to make: a pair, on suites whose figures can be added up. */
export interface Trial {
  pair: Pair;
  origin: Origin;
  suites: Suite[];
  /** It takes a model or a secret, so only a maintainer's rerun can make it. */
  rerun: boolean;
  /** A model must play the agent. */
  live?: boolean | undefined;
  /** Of generated suites, the names of those whose runs are not in the repository. */
  unpublished?: string[] | undefined;
}

export const needsSecrets = ({ file }: Suite): boolean => Boolean(file.command?.env?.length);
export const dependsOnModel = ({ before, after }: Pair) => needsModel(before) || needsModel(after);

/** Suites by evaluator, recorded runs first, with those that need secrets apart. */
export function alike(suites: Suite[]): Suite[][] {
  const keyOf = (suite: Suite) => `${suite.file.evaluator} ${needsSecrets(suite)}`;
  return [...new Set(suites.map(keyOf))]
    .sort()
    .reverse()
    .map((key) => suites.filter((suite) => keyOf(suite) === key));
}

export const evidenceOf = ({ after }: Pair, evidence: Evidence[]) =>
  evidence.filter(({ harness }) => harness.after.name === after.harness.name);

function trialsOfPair(pair: Pair, origin: Origin, suites: Suite[], evidence: Evidence[]): Trial[] {
  const claims = evidenceOf(pair, evidence).filter(({ kind, models }) => kind === "live" || models.judge);
  const claimed = claims.flatMap((claim) => claim.suites.map(({ name }) => name));
  const played = suites.filter(({ name, file }) => file.evaluator === "scenarios" && claimed.includes(name));
  const trials = alike(suites).map((group) => ({
    pair,
    origin,
    suites: group,
    rerun: dependsOnModel(pair) || group.some(needsSecrets),
  }));
  const live = claims.some(({ kind }) => kind === "live");
  return played.length ? [...trials, { pair, origin, suites: played, rerun: true, live }] : trials;
}

/** Each changed harness on every suite. Added cases are scored even if no harness changes, where that is free. */
export function trialsOf(pairs: Pair[], suites: Suites, evidence: Evidence[]): Trial[] {
  return pairs.flatMap((pair) => {
    if (!isChanged(pair))
      return pair.isDefault && !dependsOnModel(pair) ? trialsOfPair(pair, "added", suites.added, []) : [];
    return (["base", "added", "outside"] as const).flatMap((origin) =>
      trialsOfPair(pair, origin, suites[origin], evidence),
    );
  });
}
