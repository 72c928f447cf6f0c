import { kindOf } from "../verify/evaluation/evaluate.ts";
import { createMemo } from "../verify/evaluation/memo.ts";
import type { Kind } from "../verify/evaluation/types.ts";
import { guideWarnings } from "./guide/file.ts";
import { inputsOf, modelsFor, type Plan, runnable } from "./plan.ts";
import { openProposer } from "./proposers/choice.ts";
import { budgets, isOverBudget, tokenMeter } from "./run/budget.ts";
import { openRun, type Run } from "./run/directory.ts";
import { withRewordings } from "./search/case-sets.ts";
import { judge } from "./search/held-out.ts";
import { METHODS } from "./search/methods.ts";
import { search } from "./search/search.ts";
import type { Finished } from "./search/types.ts";

export interface Synthesis {
  plan: Plan;
  run: Run;
  kind: Kind;
  searches: Finished[];
  /** Paid for in this run directory, by all models. */
  tokens: number;
  warnings: string[];
}

async function searchAll(plan: Plan, run: Run, kind: Kind, spent: () => number, warn: (text: string) => void) {
  const { start, material, seeds, methods, rounds, workers, requestsPerMinute, notify } = plan;
  const shared = {
    attacker: { ...plan.attacker, generates: material.generates, rewords: plan.rewordings > 0 },
    run,
    kind,
    start,
    rounds,
    workers,
    requestsPerMinute,
    notify,
    memo: createMemo(),
  };
  const ofMaterial = { ownSuites: material.own, incident: material.incident?.kind };
  const budgetAt = budgets(plan.limits, spent);
  const total = seeds.length * methods.length;
  const searches: Finished[] = [];
  let started = 0;
  for (const seed of seeds) {
    const reworded = (split: "probe" | "search") => withRewordings(material.sets[split], seed, plan.rewordings);
    const sets = { probe: material.incident ? material.sets.probe : reworded("probe"), search: reworded("search") };
    for (const method of methods) {
      const title = `${METHODS[method].title}, seed ${seed}`;
      if (total > 1) notify(`\n${title}`);
      const budget = budgetAt(++started / total);
      const proposer = await openProposer(plan.proposer, { run, seed, budget, warn });
      const setting = { ...shared, ...ofMaterial, seed, method, budget, proposer, models: modelsFor(plan, method) };
      const found = await search(setting, sets, plan.guide).catch((error) => {
        if (!isOverBudget(error) || (searches.length === 0 && started === total)) throw error;
        warn(`Left out, since ${error.problems[0].message}: ${title}.`);
      });
      if (!found) continue;
      searches.push({
        ...found,
        setting,
        sets: { ...sets, search: found.set },
        ...(await judge(plan, setting, found)),
      });
    }
  }
  return searches;
}

/** Searches with each method and seed. `finish` gets the outcome while the run directory is still held. */
export async function synthesise<T>(plan: Plan, finish: (synthesis: Synthesis) => Promise<T>): Promise<T> {
  const { material, guide, models, notify } = plan;
  const kind = kindOf({ suites: material.sets.search.suites, models });
  const warnings: string[] = [];
  function warn(text: string): void {
    if (warnings.includes(text)) return;
    warnings.push(text);
    notify(`Warning: ${text}`);
  }
  [...material.warnings, ...(guide ? guideWarnings(guide, kind, models) : [])].forEach(warn);
  const methods = runnable(plan, warn);

  const run = await openRun(inputsOf(plan), plan);
  try {
    notify(run.resumed ? `Resuming ${run.directory} (--fresh starts again)` : `The run is in ${run.directory}`);
    const spent = tokenMeter(run.answers);
    const searches = await searchAll({ ...plan, methods }, run, kind, spent, warn);
    return await finish({ plan, run, kind, searches, tokens: spent(), warnings });
  } finally {
    await run.close();
  }
}
