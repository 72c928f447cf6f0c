import { join } from "node:path";
import pLimit from "p-limit";
import { HardeError } from "../../runtime/errors.ts";
import type { ModelOptions } from "../../runtime/model/types.ts";
import { evaluate } from "../../verify/evaluation/evaluate.ts";
import { type CaseResult, type Evaluation, ROLES, type Suite } from "../../verify/evaluation/types.ts";
import { needsModel } from "../../verify/gate/change/pairs.ts";
import type { SearchCase, TrialOptions } from "../proposers/types.ts";
import { type CaseSet, setOf, twinsOf } from "./case-sets.ts";
import { markedByTwins } from "./twins.ts";
import type { Bench, Candidate } from "./types.ts";

const COMMANDS_AT_ONCE = 4;
const PROGRESS_MS = 15_000;
/** A case's error is text. This is the model client's, for a request that got no answer and so cost nothing. */
const SERVER_FAILED = /the model \S+ failed: /;

const serverFailed = ({ results }: Evaluation) => results.some(({ error }) => SERVER_FAILED.test(error ?? ""));

/** Says how far a slow evaluation has come, and nothing of a quick one. */
function progressOf({ notify }: Bench, total: number): (done: number) => void {
  let last = performance.now();
  return (done) => {
    if (performance.now() - last < PROGRESS_MS) return;
    last = performance.now();
    notify(`  played ${done} of ${total} cases`);
  };
}

/** Keeps its answers in the run, apart from other seeds', and stops where the budget does. */
export function metered(
  model: ModelOptions,
  { run, seed, budget }: Pick<Bench, "run" | "seed" | "budget">,
): ModelOptions {
  const left = budget.tokensLeft();
  return { ...model, cache: join(run.answers, `seed-${seed}`), ...(left < Infinity && { tokenBudget: left }) };
}

async function playNow(bench: Bench, { library, harness }: Candidate, set: CaseSet, options: TrialOptions) {
  const { budget, memo, workers, requestsPerMinute } = bench;
  budget.check();
  const models = Object.fromEntries(
    ROLES.map((role) => [role, bench.models[role] && metered(bench.models[role], bench)]),
  );
  const where = {
    memo,
    workers,
    requestsPerMinute,
    onProgress: progressOf(bench, options.ids?.length ?? set.cases.length),
  };
  const evaluation = await evaluate({
    library,
    harness: harness.name,
    suites: set.suites,
    models,
    ...where,
    ...options,
  });
  // Cases that the budget cut short say nothing about the harness.
  if (budget.tokensLeft() <= 0 && evaluation.results.some(({ error }) => error)) budget.check();
  return evaluation;
}

const keyOf = ({ kind, seed, models }: Bench, candidate: Candidate, set: CaseSet) => {
  const asksModel = kind === "command" || needsModel(candidate) || Boolean(models.agent ?? models.judge);
  const suites = set.suites.map(({ name, digest }) => [name, digest]);
  return ["play", candidate.harness.digest, suites, asksModel && [seed, models.monitor?.name]];
};

const hasNoError = ({ results }: Evaluation) => results.every(({ error }) => error === undefined);

/**
 * An outside command pays for its own model, so each of its cases is a step of the run. One that failed is not kept,
 * since its cause, such as a missing key, is mended outside the run's inputs.
 */
function playSingly(bench: Bench, candidate: Candidate, set: CaseSet, wanted: SearchCase[]): Promise<Evaluation[]> {
  const limit = pLimit({ concurrency: bench.workers ?? COMMANDS_AT_ONCE, rejectOnClear: true });
  const progress = progressOf(bench, wanted.length);
  let done = 0;
  return limit
    .map(wanted, async (one) => {
      // A set of its own, so that a case which both stages have is one step.
      const own = setOf(set.suites.find(({ name }) => name === one.suite) as Suite, [one.case]);
      const play = () => playNow({ ...bench, notify() {} }, candidate, own, { trajectories: true });
      const played = await bench.run.once(keyOf(bench, candidate, own), play, hasNoError);
      progress(++done);
      return played;
    })
    .finally(limit.clearQueue);
}

async function playEach(bench: Bench, candidate: Candidate, set: CaseSet, options: TrialOptions): Promise<Evaluation> {
  const wanted = set.cases.filter((one) => !options.ids || options.ids.includes(one.case.id));
  const parts = await playSingly(bench, candidate, set, wanted);
  const first = parts[0] ?? (await playNow(bench, candidate, set, { ids: [] }));
  const results = parts.flatMap((part) => part.results);
  if (!options.trajectories) return { ...first, results };
  const twins = await playSingly(bench, candidate, set, twinsOf(wanted, set));
  const clean = twins.flatMap((part) => part.results);
  return { ...first, results: markedByTwins(results, clean) };
}

/** Playing again costs no model call, since every answer is kept. */
export const play = (
  bench: Bench,
  candidate: Candidate,
  set: CaseSet,
  options: TrialOptions = {},
): Promise<Evaluation> => (bench.kind === "command" ? playEach : playNow)(bench, candidate, set, options);

/** A server that is down fails every harness alike, which a search would take for a tie or for a bad revision. */
function refuseOutage({ results, harness }: Evaluation, proven: boolean): void {
  const tried = results.filter(({ calls, error }) => calls > 0 || error);
  const isOutage = ({ error }: CaseResult) => error !== undefined && (proven || SERVER_FAILED.test(error));
  if (tried.length === 0 || !tried.every(isOutage)) return;
  throw new HardeError({
    code: "all-failed",
    message: `every case ended in an error under the harness ${harness.name}: ${tried[0]?.error}`,
    fix: "`skills explain` shows a case step by step. Once it is fixed, the same command takes up from here.",
  });
}

async function playWhole(bench: Bench, candidate: Candidate, set: CaseSet, proven: boolean): Promise<Evaluation> {
  const evaluation = await play(bench, candidate, set);
  refuseOutage(evaluation, proven);
  return { ...evaluation, results: evaluation.results.map(({ trajectory, ...result }) => result) };
}

/** Plays a whole set as a step of the run. A harness that is `proven` has no reason of its own to fail everywhere. */
export const playOnce = (bench: Bench, candidate: Candidate, set: CaseSet, proven = false): Promise<Evaluation> =>
  bench.run.once(keyOf(bench, candidate, set), () => playWhole(bench, candidate, set, proven));

/** No later step builds on it, so a score that a failing server or command spoilt is not kept, and resuming mends it. */
export const playFinally = (bench: Bench, candidate: Candidate, set: CaseSet): Promise<Evaluation> =>
  bench.run.once(
    keyOf(bench, candidate, set),
    () => playWhole(bench, candidate, set, false),
    (evaluation) => (bench.kind === "command" ? hasNoError(evaluation) : !serverFailed(evaluation)),
  );
