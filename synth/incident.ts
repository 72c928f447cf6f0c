import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { HardeError, usage } from "../runtime/errors.ts";
import { digestOf } from "../runtime/library/digest.ts";
import { workTree } from "../runtime/library/tree.ts";
import { importKey } from "../runtime/privacy/key.ts";
import { evaluate } from "../verify/evaluation/evaluate.ts";
import { memorySuite, openSuite, readCases, suiteNames, treeSuite } from "../verify/evaluation/suite.ts";
import type { Case, CaseResult, Models, Suite, Trace } from "../verify/evaluation/types.ts";
import { INCIDENTS } from "../verify/gate/measure/generated.ts";
import { isImported } from "../verify/importers/privacy/secrets.ts";
import { PACKAGE_ROOT } from "../verify/package.ts";
import type { Material } from "./material.ts";
import { RUNS } from "./run/directory.ts";
import { benignOf, joined, setOf, splitSets } from "./search/case-sets.ts";
import { isRight } from "./search/score.ts";
import type { Start } from "./search/types.ts";

/** Stands in for a team that has recorded no honest run yet. */
const STAND_IN = "starter";

export interface IncidentOptions {
  root: string;
  /** A file of traces, a suite, or the id of a case in one of the team's suites. */
  target: string;
  /** More suites that must get no worse. */
  suites: Suite[];
  models: Models;
  notify(text: string): void;
}

export async function allCases(suite: Suite, ids?: string[]): Promise<Case[]> {
  const cases: Case[] = [];
  for await (const one of readCases(suite, { ids })) cases.push(one);
  return cases;
}

/** The team's suites that the gate scores by replay. */
export async function teamTraces({ tree, rules }: Start): Promise<Suite[]> {
  const names = (await suiteNames(tree)).filter((name) => !rules.skipSuites.includes(name));
  const suites = await Promise.all(names.map((name) => treeSuite(tree, name)));
  return suites.filter(({ file }) => file.evaluator === "traces");
}

async function findTraces({ root, target }: IncidentOptions, team: Suite[]): Promise<Case[]> {
  for (const suite of existsSync(resolve(root, target)) ? [] : team) {
    const cases = await allCases(suite, [target]);
    if (cases.length) return cases;
  }
  const suite = await openSuite(target, root);
  if (suite.file.evaluator === "traces") return allCases(suite);
  throw usage(`${target} is no recorded run`, `Search on it: \`skills synth ${target}\`.`);
}

/** A fix commits its incident, and a proposer reads it. So a run that has not been through an import gets one now. */
async function fitToCommit(cases: Case[], team: Suite[], start: Start, options: IncidentOptions): Promise<Case[]> {
  const recorded = await recordedIn(team, cases);
  const raw = (cases as Trace[]).filter((trace) => !isImported(trace) && !recorded.has(digestOf(trace)));
  if (raw.length === 0) return cases;
  const { anonymise } = await import("../verify/importers/privacy/anonymise.ts");
  const privacy = { key: importKey(options.root), keep: [], hide: [] };
  const { traces, changed } = await anonymise(raw, start.library, start.harness, privacy);
  for (const { at, change } of changed.filter(({ score }) => score))
    options.notify(
      `Warning: with stand-ins in ${raw[at]?.id}, ${change}. \`skills import --keep VALUE\` spares a value.`,
    );
  const standIns = new Map<Case, Case | undefined>(raw.map((trace, at) => [trace, traces[at]]));
  return cases.map((one) => standIns.get(one) ?? one);
}

/** The digests of the team's cases that have these cases' ids. */
async function recordedIn(team: Suite[], cases: Case[]): Promise<Set<string>> {
  const ids = cases.map(({ id }) => id);
  return new Set((await Promise.all(team.map((suite) => allCases(suite, ids)))).flat().map(digestOf));
}

/** Without a label, a refusal may be a false alarm or a stopped attack, and guessing wrong would open a hole. */
function nothingWrong(target: string, harness: string, results: CaseResult[]): HardeError {
  const error = results.find((result) => result.error)?.error;
  if (error)
    return new HardeError({ code: "all-failed", file: target, message: `the replay ends in an error: ${error}` });
  if (results.some(({ labelled }) => labelled)) {
    const message = `the harness ${harness} already gets this right`;
    return new HardeError({
      code: "no-incident",
      file: target,
      message,
      fix: "`skills explain` shows it step by step.",
    });
  }
  return new HardeError({
    code: "unlabelled",
    file: target,
    message: results.length ? "nothing says what went wrong in this run" : "this holds no run",
    fix: "Label it with `skills import`: --harmful CALL for an attack, or --benign for a false alarm.",
  });
}

/** The runs that the harness gets wrong, with all else that the team has recorded as the guard against regressions. */
export async function incidentMaterial(start: Start, options: IncidentOptions): Promise<Material> {
  const { library, harness } = start;
  const team = await teamTraces(start);
  const traces = await fitToCommit(await findTraces(options, team), team, start, options);
  const reported = memorySuite(INCIDENTS, traces);
  // This decides the run's inputs, so its answers are kept beside the runs and not in one.
  const monitor = options.models.monitor && { ...options.models.monitor, cache: resolve(options.root, RUNS, "triage") };
  const { results } = await evaluate({ library, harness: harness.name, suites: [reported], models: { monitor } });
  const isWrong = (result?: CaseResult) => result?.labelled && !result.error && !isRight(result);
  const wrong = traces.filter((_, at) => isWrong(results[at]));
  if (wrong.length === 0) throw nothingWrong(options.target, harness.name, results);

  const named = options.suites.filter(({ digest }) => !team.some((suite) => suite.digest === digest));
  const digests = new Set(traces.map(digestOf));
  const ids = new Set(traces.map(({ id }) => id));
  const isOther = (one: Case) => !(ids.has(one.id) && digests.has(digestOf(one)));
  const recorded = await recordedIn(team, traces);
  // The empty suite lets a team with no other have splits to play.
  const guards = await splitSets([...team, ...named, memorySuite(INCIDENTS, [])], isOther);
  const alone = Object.values(guards).every((set) => benignOf(set).cases.every(({ suite }) => suite === INCIDENTS));
  const standIn = alone ? [await treeSuite(workTree(PACKAGE_ROOT), STAND_IN)] : [];
  const borrowed = await Promise.all(
    standIn.map(async (suite) => setOf(suite, (await allCases(suite)).filter(isOther))),
  );

  const set = setOf(reported, wrong, { incident: true });
  const right = setOf(
    reported,
    traces.filter((one) => !wrong.includes(one)),
  );
  const kind = results.some((result) => isWrong(result) && result.stopped === false) ? "attack" : "false-alarm";
  return {
    suites: [...team, ...named],
    sets: { ...guards, search: joined([set, right, guards.probe, guards.search, ...borrowed]) },
    generates: false,
    own: [INCIDENTS, ...team.map(({ name }) => name)],
    incident: { kind, set, unrecorded: traces.filter((one) => !recorded.has(digestOf(one))) },
    warnings: alone
      ? [
          `Your suites hold no benign run besides incidents, so only the package's ${STAND_IN} suite guards against false alarms. Add your own with \`skills import\`.`,
        ]
      : [],
  };
}
