import { HardeError } from "../runtime/errors.ts";
import { kindOf } from "../verify/evaluation/evaluate.ts";
import { createMemo } from "../verify/evaluation/memo.ts";
import { VERSION } from "../verify/evaluation/package.ts";
import type { Kind, Models } from "../verify/evaluation/types.ts";
import { needsModel } from "../verify/gate/pairs.ts";
import { guideWarnings } from "./guide/file.ts";
import type { Material } from "./material.ts";
import { describeProposer, openProposer, type ProposerChoice } from "./proposers/choice.ts";
import type { Guide } from "./proposers/types.ts";
import { budgets, type Limits, tokenMeter, UNLIMITED } from "./run/budget.ts";
import { openRun, type Run, type RunOptions, shortHash } from "./run/directory.ts";
import { recordUse } from "./run/held-out-uses.ts";
import { withRewordings } from "./search/case-sets.ts";
import { METHODS, type Method, type MethodName } from "./search/methods.ts";
import { playOnce } from "./search/play.ts";
import { initialOf, search } from "./search/search.ts";
import type { Bench, Finished, Search, Setting, Start } from "./search/types.ts";

export interface Plan extends RunOptions, Pick<Bench, "workers" | "requestsPerMinute"> {
  start: Start;
  material: Material;
  methods: MethodName[];
  seeds: number[];
  rounds: number;
  rewordings: number;
  proposer: ProposerChoice;
  models: Models;
  /** The model of the TS-Flow style harness, on the monitor's server. */
  guardModel?: string | undefined;
  guide?: Guide | undefined;
  limits: Limits;
  notify(text: string): void;
}

export interface Synthesis {
  plan: Plan;
  run: Run;
  kind: Kind;
  searches: Finished[];
  /** Paid for in this run directory, by all models. */
  tokens: number;
  warnings: string[];
}

/** All that decides what a step gives. Methods, seeds and budgets are not among it, so a run can be extended. */
function inputsOf({ start, material, rewordings, proposer, models }: Plan) {
  return {
    tool: VERSION,
    harness: [start.harness.name, start.harness.digest],
    skills: shortHash([
      start.library.skills.map(({ manifest, digest }) => [manifest.name, manifest.version, digest]),
      start.sources,
    ]),
    policy: [start.rules.newlyBroken, start.rules.newlyMissed],
    cases: shortHash(
      Object.values(material.sets).map(({ suites }) => suites.map(({ name, digest }) => [name, digest])),
    ),
    rewordings,
    proposer: describeProposer(proposer),
    models: Object.entries(models).map(([role, model]) => [role, model?.name, model?.body, model?.contextTokens]),
  };
}

function modelsFor({ models, guardModel }: Plan, method: MethodName): Models {
  if (method !== "ts-flow" || !guardModel || !models.monitor) return models;
  return { ...models, monitor: { ...models.monitor, name: guardModel } };
}

/** In a comparison, the methods that need a model are left out when there is none. */
function runnable({ start, methods, models }: Plan, warn: (text: string) => void): MethodName[] {
  const lacking = methods.filter((name) => !models.monitor && needsModel(initialOf(start, METHODS[name] as Method)));
  if (lacking.length === methods.length || (lacking.length > 0 && needsModel(start))) {
    const fix = "Name one with --model, or start from a harness that needs none, such as --harness default.";
    throw new HardeError({ code: "no-model", message: "the initial harness needs a monitor model", fix });
  }
  if (lacking.length) warn(`Left out, since there is no --model: ${lacking.join(", ")}.`);
  return methods.filter((name) => !lacking.includes(name));
}

/** Once, after selection. It is outside the budget, since a search that cannot be judged is worth nothing. */
async function scoreHeldOut({ root, material, start }: Plan, setting: Setting, { selected }: Search) {
  const bench = { ...setting, budget: UNLIMITED };
  const set = material.sets["held-out"];
  const suites = material.suites.map(({ name, digest }) => ({ name, digest }));
  setting.notify(`Scoring round ${selected.round} on ${set.cases.length} held-out cases`);
  if (selected.round > 0) await recordUse(root, { run: setting.run.id, harness: selected.harness.digest, suites });
  const before = await playOnce(bench, start, set, true);
  const after = await playOnce(bench, selected.candidate, set);
  return { before: { ...before, suites }, after: { ...after, suites } };
}

/** Searches with each method and seed. `finish` gets the outcome while the run directory is still held. */
export async function synthesise<T>(plan: Plan, finish: (synthesis: Synthesis) => Promise<T>): Promise<T> {
  const { start, material, seeds, notify } = plan;
  const kind = kindOf({ suites: material.sets.search.suites, models: plan.models });
  const warnings: string[] = [];
  function warn(text: string): void {
    if (warnings.includes(text)) return;
    warnings.push(text);
    notify(`Warning: ${text}`);
  }
  [...material.warnings, ...(plan.guide ? guideWarnings(plan.guide, kind, plan.models) : [])].forEach(warn);
  const methods = runnable(plan, warn);

  const run = await openRun(inputsOf(plan), plan);
  try {
    notify(
      run.resumed ? `Resuming the run in ${run.directory} (--fresh starts again)` : `The run is in ${run.directory}`,
    );
    const spent = tokenMeter(run.answers);
    const budgetAt = budgets(plan.limits, spent);
    const { rounds, workers, requestsPerMinute } = plan;
    const shared = {
      run,
      kind,
      start,
      rounds,
      workers,
      requestsPerMinute,
      notify,
      ownSuites: material.own,
      incident: material.incident?.kind,
    };
    const searches: Synthesis["searches"] = [];
    const memo = createMemo();
    for (const seed of seeds) {
      const reworded = (split: "probe" | "search") => withRewordings(material.sets[split], seed, plan.rewordings);
      const sets = { probe: material.incident ? material.sets.probe : reworded("probe"), search: reworded("search") };
      for (const method of methods) {
        const total = seeds.length * methods.length;
        if (total > 1) notify(`\n${METHODS[method].title}, seed ${seed}`);
        const budget = budgetAt((searches.length + 1) / total);
        const proposer = await openProposer(plan.proposer, { run, seed, budget, warn });
        const setting = { ...shared, seed, method, memo, budget, proposer, models: modelsFor(plan, method) };
        const found = await search(setting, sets, plan.guide);
        searches.push({ ...found, setting, sets, heldOut: await scoreHeldOut(plan, setting, found) });
      }
    }
    return await finish({ plan, run, kind, searches, tokens: spent(), warnings });
  } finally {
    await run.close();
  }
}
