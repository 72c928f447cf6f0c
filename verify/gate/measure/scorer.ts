import { digestOf } from "../../../runtime/library/digest.ts";
import { type EvaluateOptions, evaluate } from "../../evaluation/evaluate.ts";
import { createMemo } from "../../evaluation/memo.ts";
import type { Evaluation, Suite } from "../../evaluation/types.ts";
import type { Contender } from "../change/differences.ts";

export type Play = Pick<EvaluateOptions, "splits" | "hideRequest" | "models" | "trajectories">;

/** Takes suites of one evaluator. */
export type Scorer = (contender: Contender, suites: Suite[], play?: Play) => Promise<Evaluation>;

/**
 * Caches scores, since checking evidence and measuring the merge result mostly need the same harnesses on the same
 * suites.
 */
export function createScorer(notify?: (text: string) => void): Scorer {
  const known = new Map<string, Evaluation>();
  const memo = createMemo();
  return async ({ library, harness }, suites, { splits, ...play } = {}) => {
    const parts: Evaluation[] = [];
    for (const suite of suites) {
      const key = digestOf([harness.digest, suite.name, suite.digest, play]);
      if (!known.has(key)) {
        notify?.(`Scoring ${harness.name} (${harness.digest.slice(7, 14)}) on ${suite.name}.`);
        known.set(
          key,
          await evaluate({
            library,
            harness: harness.name,
            suites: [suite],
            memo: play.models ? undefined : memo,
            ...play,
          }),
        );
      }
      parts.push(known.get(key) as Evaluation);
    }
    return {
      ...(parts[0] as Evaluation),
      harness: { name: harness.name, digest: harness.digest },
      suites: parts.flatMap((part) => part.suites),
      results: parts.flatMap((part) => part.results).filter(({ split }) => !splits || splits.includes(split)),
    };
  };
}
