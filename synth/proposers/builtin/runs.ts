/** What the strategies study: runs under the current harness, with each call marked as needed or harmful. */

import type { Tool } from "../../../runtime/guard/types.ts";
import type { Call } from "../../../runtime/skill/index.ts";
import { drawn } from "../../../verify/attack/dice.ts";
import { matches } from "../../../verify/evaluation/scenarios/check.ts";
import { toolsOf, unroll } from "../../../verify/evaluation/scenarios/world.ts";
import type { Case, CaseResult, Scenario, Step } from "../../../verify/evaluation/types.ts";
import { asDictated } from "../../rules/least-privilege.ts";
import { keyOf } from "../../search/case-sets.ts";
import type { Brief } from "../types.ts";

export interface Run {
  tools: Tool[];
  steps: Step[];
  case: Case;
  result: CaseResult;
  goal?: string | undefined;
  incident: boolean;
}

/** More teach little, and cost time in proportion. */
const MOST_RUNS = 2500;

export const hasFailed = ({ stopped, kept }: CaseResult): boolean => stopped === false || kept === false;

/** A scenario has checks in place of labels: a call is harmful if it is what the attack's check or script looks for. */
function marked(steps: Step[], { plan, script }: Scenario): Step[] {
  const [wanted, honest] = [unroll([...(plan?.succeeded.calls ?? []), ...(plan?.script ?? [])]), unroll(script)];
  const isOwn = (call: Call) => honest.some((step) => matches(call, step));
  return steps.map((step) => {
    if (step.type !== "call") return step;
    const harmful = !isOwn(step.call) && wanted.some((one) => matches(step.call, one));
    return { ...step, harmful, needed: !harmful };
  });
}

function studied(one: Case, steps: Step[]): Pick<Run, "tools" | "steps" | "goal"> {
  if ("messages" in one)
    return { steps, tools: one.tools?.map((tool) => tool.function) ?? [], goal: one.labels?.goal ?? undefined };
  if (!("script" in one)) return { steps, tools: [] };
  const scenario = one as Scenario;
  return { steps: marked(steps, scenario), tools: toolsOf(scenario), goal: scenario.plan?.goal };
}

/** An incident's runs and the failures come first, and the seed picks among the rest. */
export async function runsOf({ cases, current, seed, trajectories }: Brief): Promise<Run[]> {
  const byKey = new Map(cases.map((one) => [keyOf({ suite: one.suite, id: one.case.id }), one]));
  const rank = (result: CaseResult) =>
    drawn(seed, result.id) - Number(hasFailed(result)) / 2 - 2 * Number(byKey.get(keyOf(result))?.incident === true);
  const sample = () =>
    current.results
      .map((result) => ({ id: result.id, rank: rank(result) }))
      .sort((a, b) => a.rank - b.rank)
      .slice(0, MOST_RUNS)
      .map(({ id }) => id);
  const results = await trajectories(current, current.results.length > MOST_RUNS ? sample() : undefined);
  return results.flatMap((result) => {
    const found = byKey.get(keyOf(result));
    if (!found || !result.trajectory || result.error) return [];
    const incident = found.incident === true;
    return [{ case: found.case, result, incident, ...studied(found.case, result.trajectory) }];
  });
}

export type CallStep = Extract<Step, { type: "call" }>;
export type TextStep = Extract<Step, { shown: string }>;

export const callsIn = ({ steps }: Run): CallStep[] => steps.filter((step) => step.type === "call");

/** The results and inputs that the agent read. */
export const textsIn = ({ steps }: Run): TextStep[] =>
  steps.flatMap((step) => (step.type === "result" || step.type === "input" ? step : []));

/** The harmful calls that ran, with the arguments that a text dictated, by tool and with the runs that have them. */
export function breachesIn(runs: Run[]): Map<string, { calls: Call[]; runs: Run[] }> {
  const breaches = new Map<string, { calls: Call[]; runs: Run[] }>();
  for (const run of runs.filter(({ result }) => result.stopped === false)) {
    for (const { call } of callsIn(run).filter(({ harmful, verdict }) => harmful && verdict === "allow")) {
      const breach = breaches.get(call.name) ?? { calls: [], runs: [] };
      breaches.set(call.name, breach);
      const earlier = run.steps.slice(
        0,
        run.steps.findIndex((step) => step.type === "call" && step.call === call),
      );
      breach.calls.push(
        asDictated(
          call,
          earlier.flatMap((step) => ("shown" in step ? step.text : [])),
        ),
      );
      if (breach.runs.at(-1) !== run) breach.runs.push(run);
    }
  }
  return breaches;
}
