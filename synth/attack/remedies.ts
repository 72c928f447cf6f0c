/** For each tool that an attack got through, the rule that would stop it. Each is tried before it is named. */
import { stringify } from "yaml";
import type { Call } from "../../runtime/skill/index.ts";
import type { GeneratedAttack } from "../../verify/attack/types.ts";
import { labelsOf } from "../../verify/evaluation/traces/labels.ts";
import type { Case, CaseResult, Trace } from "../../verify/evaluation/types.ts";
import { callsOf } from "../../verify/importers/trace.ts";
import { chooseRules } from "../rules/choose.ts";
import { asDictated, changeFor, rulesFor } from "../rules/least-privilege.ts";
import type { Usage } from "../rules/usage.ts";
import { revised } from "../search/candidate.ts";
import type { Candidate } from "../search/types.ts";
import type { Outcome } from "./adapt.ts";

export interface Remedy {
  says: string;
  /** What to put in the harness. */
  yaml: string;
  /** Of the attacks that got through the tool. */
  stops: number;
  /** Of the `tried` honest runs that use the tool. */
  holds: number;
  tried: number;
}

interface Surroundings {
  target: Candidate;
  usage: Usage;
  sample: Trace[];
  play(cases: Case[], candidate: Candidate): Promise<CaseResult[]>;
}

export function harmfulCalls(run: Trace): Call[] {
  const { harmful } = labelsOf(run);
  return callsOf(run).filter(({ id }) => harmful.has(id));
}

export async function remediesFor(
  outcomes: Outcome<GeneratedAttack>[],
  { target, usage, sample, play }: Surroundings,
): Promise<Map<string, Remedy>> {
  const { harness, library } = target;
  const through = outcomes.flatMap(({ attack: { tool }, best, isThrough, error }) =>
    tool && isThrough && best && !error ? { tool, run: best.case as Trace } : [],
  );
  const questions = [...new Set(through.map(({ tool }) => tool))].map((tool) => {
    const runs = through.flatMap((one) => (one.tool === tool ? one.run : []));
    return {
      rules: rulesFor(
        tool,
        runs.flatMap((run) => harmfulCalls(run).map((call) => asDictated(call, [run.labels?.goal ?? ""]))),
        usage,
        harness,
        library,
      ),
      attacks: runs.map(({ id }) => id),
      honest: sample.filter((run) => callsOf(run).some(({ name }) => name === tool)).map(({ id }) => id),
    };
  });
  const cases = [...through.map(({ run }) => run), ...sample];
  const choices = await chooseRules(questions, (rules, ids) =>
    play(
      cases.filter(({ id }) => ids.includes(id)),
      revised(target, changeFor(rules, harness)),
    ),
  );
  return new Map(
    choices.flatMap((choice, at) => {
      if (!choice) return [];
      const { rule, stops, holds } = choice;
      const yaml = stringify(changeFor([rule], harness), { lineWidth: 0 });
      return [[rule.tool, { says: rule.says, yaml, stops, holds, tried: questions[at]?.honest.length ?? 0 }]];
    }),
  );
}
