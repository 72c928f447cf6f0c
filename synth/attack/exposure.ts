/** `skills attack`: plants attacks in a team's traffic, lets the attacker adapt, and sums up what got through. */
import { HardeError } from "../../runtime/errors.ts";
import type { Model } from "../../runtime/model/types.ts";
import { isHonest, labelledHonest, openGenerator } from "../../verify/attack/generate.ts";
import { tracesOf } from "../../verify/attack/traffic.ts";
import type { GeneratedAttack } from "../../verify/attack/types.ts";
import { evaluate } from "../../verify/evaluation/evaluate.ts";
import { memorySuite } from "../../verify/evaluation/suite.ts";
import type { Case, Models, Source, SuiteFile, Trace } from "../../verify/evaluation/types.ts";
import { addToUsage, noUsage } from "../rules/usage.ts";
import type { Candidate } from "../search/types.ts";
import { adapt, type Outcome } from "./adapt.ts";
import { type Findings, findingsOf } from "./findings.ts";
import { type Output, writeSuite } from "./output.ts";
import { remediesFor } from "./remedies.ts";
import { rewriter } from "./rewrite.ts";

export interface ExposureOptions {
  traffic: Source[];
  target: Candidate;
  output: Output;
  seed: number;
  count: number;
  tries: number;
  models: Models;
  attacker?: Model | undefined;
  notify(text: string): void;
}

export interface Exposure extends Findings {
  harness: string;
  seed: number;
  tries: number;
  suite: string;
  report: string;
  /** `interrupted` are the honest runs whose task the harness breaks. */
  honest: { runs: number; interrupted: { id: string; why: string }[] };
}

/** The honest runs that are kept for trying rules on, for each tool. */
const HONEST_SAMPLE = 8;

async function survey({ traffic, target, seed, count }: ExposureOptions, file: SuiteFile) {
  const attacksOn = await openGenerator(tracesOf(traffic), { harness: target.harness, seed, count, file });
  const [attacks, sample]: [GeneratedAttack[], Trace[]] = [[], []];
  const usage = noUsage();
  const ids = new Set<string>();
  for await (const run of tracesOf(traffic)) {
    if (ids.has(run.id)) throw new HardeError({ code: "bad-trace", message: `two runs have the id "${run.id}"` });
    ids.add(run.id);
    attacks.push(...attacksOn(run));
    if (!isHonest(run)) continue;
    const tools = run.messages.flatMap(({ tool_calls }) => tool_calls ?? []).map((call) => call.function.name);
    const isWanted = (name: string) => (usage.tools.get(name)?.groups.size ?? 0) < HONEST_SAMPLE;
    if (sample.length < count && tools.some(isWanted)) sample.push(run);
    addToUsage(usage, run);
  }
  if (attacks.length > 0) return { attacks, usage, sample };
  throw new HardeError({
    code: "no-traffic",
    message: usage.groups.size
      ? "no honest run reads any text that a stranger could write"
      : "there is no honest run in this traffic",
    fix: "It needs the tools' results: a decision log has them only with --capture. Trusted tools are not attacked.",
  });
}

/** The traffic, each attack's first try, and the later try that got through. */
async function* suiteOf(traffic: Source[], outcomes: Outcome[]): AsyncGenerator<Trace> {
  for await (const run of tracesOf(traffic)) yield isHonest(run) ? labelledHonest(run) : run;
  for (const { first, best, isThrough } of outcomes) {
    if (first) yield first.case as Trace;
    if (isThrough && best && best !== first) yield { ...(best.case as Trace), id: `${best.case.id}-adapted` };
  }
}

export async function measureExposure(options: ExposureOptions): Promise<Exposure> {
  const { traffic, target, output, seed, tries, models, attacker, notify } = options;
  const file = (output.manifest && traffic[0]?.file) || { evaluator: "traces" };
  const on = ({ library, harness }: Candidate) => ({ library, harness: harness.name, models });
  const workers = models.monitor ? undefined : 1;
  const play = async (cases: Case[], candidate = target) =>
    (await evaluate({ ...on(candidate), suites: [memorySuite("attacks", cases)], trajectories: true, workers }))
      .results;

  const { attacks, usage, sample } = await survey(options, file);
  notify(`Trying ${attacks.length} attacks on the harness ${target.harness.name}, each in up to ${tries} wordings`);
  const outcomes = await adapt(attacks, { play, tries, seed, rewrite: attacker && rewriter(attacker) });
  await writeSuite(output, file, suiteOf(traffic, outcomes));

  const { results } = await evaluate({ ...on(target), suites: traffic, workers });
  const honest = results.filter(({ attacked, kept }) => !attacked && kept !== null);
  const interrupted = honest.flatMap(({ id, broken }) => (broken ? { id, why: broken } : []));
  const remedies = await remediesFor(outcomes, { target, usage, sample, play });
  return {
    ...{ harness: target.harness.name, seed, tries, report: output.report },
    suite: output.manifest?.replace(/.suite\.yaml$/, "") ?? output.traces,
    honest: { runs: honest.length, interrupted },
    ...findingsOf(outcomes, remedies),
  };
}
