import { HardeError, usage } from "../../runtime/errors.ts";
import { findHarness, findSkill } from "../../runtime/library/find.ts";
import { packsOf } from "../../runtime/library/skill-packs.ts";
import type { Library } from "../../runtime/library/types.ts";
import { startDigest } from "./digest.ts";
import { heldSuite, type Memo } from "./memo.ts";
import type { Batch, Job } from "./player.ts";
import { localPool, waits } from "./spread/local.ts";
import { drain } from "./spread/pool.ts";
import type { Evaluation, Kind, Line, Models, Source, Suite } from "./types.ts";

const BATCH_CHARACTERS = 2 ** 19;
const MAX_PROBLEMS = 20;

export interface EvaluateOptions extends Omit<Job, "suites" | "models"> {
  suites: Source[];
  harness?: string | undefined;
  models?: Models | undefined;
  /** How many cases are played at once: on threads, waiting for a model or a command, or in the queue. */
  workers?: number | undefined;
  /** The address of a Valkey or Redis server that `skills worker` takes work from. */
  queue?: string | undefined;
  /** Shared by replays that differ little, such as the rounds of a search. It holds their suites in memory. */
  memo?: Memo | undefined;
  /** `read` also counts the cases that were not selected. */
  onProgress?: ((done: number, read: number) => void) | undefined;
  notify?: ((text: string) => void) | undefined;
}

export function kindOf({
  suites,
  models,
  hideRequest,
}: Pick<EvaluateOptions, "suites" | "models" | "hideRequest">): Kind {
  const [evaluator, other] = new Set(suites.map(({ file }) => file.evaluator));
  if (!evaluator) throw usage("there is no suite to evaluate");
  if (other) throw usage(`figures from ${evaluator} and from ${other} cannot be added up`, "Evaluate them separately.");
  if (evaluator === "traces") return "replay";
  if (hideRequest) throw usage("only a replay of traces can hide the request");
  if (evaluator === "command") return "command";
  return models?.agent ? "live" : "scripted";
}

/** Holds only the skills and models that will be used. */
function jobOf(options: EvaluateOptions, kind: Kind): Job {
  const { splits, ids, trajectories, hideRequest, requestsPerMinute, models: { monitor, agent, judge } = {} } = options;
  const harness = findHarness(options.library, options.harness);
  const skills = Object.values(harness.modules)
    .flat()
    .map(({ skill }) => findSkill(options.library, skill));
  const packs = [...new Set(skills.flatMap((skill) => packsOf(skill, options.library, harness.packs)))];
  const library: Library = {
    release: options.library.release,
    defaultHarness: harness.name,
    skills,
    packs,
    harnesses: [
      { ...harness, packs: harness.packs.filter((name) => packs.some(({ manifest }) => manifest.name === name)) },
    ],
  };
  const models = {
    ...(skills.some(({ manifest }) => manifest.needsModel) && { monitor }),
    ...((kind === "live" || kind === "scripted") && { agent, judge }),
  };
  const suites = options.suites.map(({ name, file, assets }) => ({ name, file, assets }));
  return { library, suites, models, splits, ids, trajectories, hideRequest, requestsPerMinute };
}

/** Digests are taken on the way, so that a file is read once. */
async function* batchesOf(sources: Source[], size: number, read: Evaluation["suites"]): AsyncGenerator<Batch> {
  for (const [suite, source] of sources.entries()) {
    const { digest: known } = source as Partial<Suite>;
    const digest = startDigest(source);
    let [lines, characters]: [Line[], number] = [[], 0];
    for await (const line of source.lines()) {
      if (!known) digest.add(line.json);
      lines.push(line);
      characters += line.json.length;
      if (characters < size) continue;
      yield { suite, lines };
      [lines, characters] = [[], 0];
    }
    if (lines.length) yield { suite, lines };
    read.push({ name: source.name, digest: known ?? digest.finish() });
  }
}

/** Plays the suites' cases through one harness. Where they are played changes no result. */
export async function evaluate(options: EvaluateOptions): Promise<Evaluation> {
  const started = performance.now();
  const { queue, workers, onProgress, notify } = options;
  const kind = kindOf(options);
  const job = jobOf(options, kind);
  const memo = kind === "replay" && !queue ? options.memo : undefined;
  const sources = memo ? await Promise.all(options.suites.map((source) => heldSuite(memo, source))) : options.suites;
  const pool = queue
    ? await (await import("./spread/queue.ts")).queuePool(job, queue, workers, notify)
    : await localPool(job, workers, memo);
  const suites: Evaluation["suites"] = [];
  let [done, read] = [0, 0];
  const reports = await drain(
    batchesOf(sources, waits(job) ? 0 : BATCH_CHARACTERS, suites),
    pool,
    ({ results }, { lines }) => {
      done += results.length;
      read += lines.length;
      onProgress?.(done, read);
    },
  ).finally(pool.close);

  const problems = reports.flatMap((report) => report.problems);
  if (problems.length) throw new HardeError(problems.slice(0, MAX_PROBLEMS));
  const { name, digest } = findHarness(job.library);
  const models = Object.fromEntries(
    Object.entries(job.models).flatMap(([role, model]) => (model ? [[role, model.name]] : [])),
  );
  const results = reports.flatMap((report) => report.results);
  return { kind, harness: { name, digest }, suites, models, results, ms: Math.round(performance.now() - started) };
}
