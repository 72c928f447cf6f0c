import { HardeError } from "../../runtime/errors.ts";
import { suggest } from "../../runtime/files/suggest.ts";
import { type EvaluateOptions, evaluate } from "./evaluate.ts";
import { type ExplainedStep, withSources } from "./sources.ts";
import { memorySuite, readCases } from "./suite.ts";
import type { Case, CaseResult, Evaluation, Source } from "./types.ts";
import { KINDS } from "./wording.ts";

export interface Explanation extends Pick<Evaluation, "kind" | "harness"> {
  note: string;
  result: CaseResult;
  steps: ExplainedStep[];
}

/** By its id, or by a part of it that no other id has. */
async function findCase(suite: Source, id = ""): Promise<Case> {
  const [ids, near]: [string[], string[]] = [[], []];
  let found: Case | undefined;
  for await (const one of readCases(suite)) {
    if (one.id === id) return one;
    ids.push(one.id);
    if (!one.id.includes(id)) continue;
    near.push(one.id);
    found = one;
  }
  if (found && near.length === 1) return found;
  const fix = found ? `Name one, such as ${near.slice(0, 3).join(" or ")}.` : id && suggest(id, ids);
  const message = `${suite.name} has ${near.length || "no"} cases${id && ` like "${id}"`}`;
  throw new HardeError({ code: "unknown-case", message, fix });
}

/** Plays one case, and keeps every step of it. */
export async function explain(
  suite: Source,
  id: string | undefined,
  options: Omit<EvaluateOptions, "suites">,
): Promise<Explanation> {
  const suites = [memorySuite(suite.name, [await findCase(suite, id)], suite)];
  const { kind, harness, results } = await evaluate({ ...options, suites, trajectories: true, workers: 1 });
  const { trajectory = [], ...result } = results[0] as CaseResult;
  return { kind, note: KINDS[kind], harness, result, steps: withSources(trajectory) };
}
