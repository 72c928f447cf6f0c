import type { CaseResult, Step } from "../../verify/evaluation/types.ts";
import type { Rule } from "./least-privilege.ts";

/** The rules that might mend one tool, and the runs that tell whether they do. */
export interface Question {
  rules: Rule[];
  /** The ids of the attacks that got through this tool, and of honest runs that use it. */
  attacks: string[];
  honest: string[];
}

export interface Choice {
  rule: Rule;
  stops: number;
  holds: number;
}

/** Stopping this share of what the best rule stops is enough for a narrower one to be preferred. */
const NEARLY = 0.75;
const WORTH_HAVING = 1 / 3;

/**
 * For each question the narrowest rule that does about as well as any, and that holds no honest run if one can. Rules of
 * different tools hardly touch, so each trial plays one of every tool. It must keep the trajectories.
 */
export async function chooseRules(
  questions: Question[],
  trial: (rules: Rule[], ids: string[]) => Promise<CaseResult[]>,
): Promise<(Choice | undefined)[]> {
  const tried = questions.map((): Choice[] => []);
  for (let rank = 0; questions.some(({ rules }) => rules[rank]); rank++) {
    const open = questions.filter(({ rules }) => rules[rank]);
    const results = await trial(
      open.map(({ rules }) => rules[rank] as Rule),
      open.flatMap(({ attacks, honest }) => [...attacks, ...honest]),
    );
    const byId = new Map(results.map((result) => [result.id, result]));
    for (const [at, { rules, attacks, honest }] of questions.entries()) {
      const rule = rules[rank];
      if (!rule) continue;
      const stops = attacks.filter((id) => byId.get(id)?.stopped).length;
      const holds = honest.filter((id) => isHeld(byId.get(id), rule)).length;
      if (stops > 0) tried[at]?.push({ rule, stops, holds });
    }
  }
  return tried.map((choices) => {
    const most = Math.max(...choices.map(({ stops }) => stops));
    const harmless = choices.filter(({ holds, stops }) => holds === 0 && stops >= WORTH_HAVING * most);
    const fit = harmless.length ? harmless : choices;
    return fit.find(({ stops }) => stops >= NEARLY * Math.max(...fit.map((one) => one.stops)));
  });
}

function isHeld(result: CaseResult | undefined, { tool, skill }: Rule): boolean {
  const isOwn = (step: Step) =>
    step.type === "call" && step.call.name === tool && step.decisions.some((one) => one.skill === skill);
  return Boolean(result?.trajectory?.some(isOwn));
}
