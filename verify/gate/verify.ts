import { readCases } from "../evaluation/suite.ts";
import type { Suite } from "../evaluation/types.ts";
import { gitHistory } from "../skills/history.ts";
import { verifyLibrary } from "../skills/verify.ts";
import type { Plan } from "./plan.ts";
import { type Finding, refusal } from "./types.ts";

/** Versions, parents and copied literals are part of verification. */
export async function verifyChange({
  change: { root, before, after, loading, commits },
  suites,
}: Plan): Promise<Finding[]> {
  const cases = (own: boolean) => (suite: Suite) => ({ name: suite.name, cases: readCases(suite), own });
  const { problems } = await verifyLibrary(after.tree, {
    ...loading.after,
    base: before.tree,
    changed: true,
    history: gitHistory(root, commits.merged),
    suites: [...[...suites.base, ...suites.added].map(cases(true)), ...suites.outside.map(cases(false))],
  });
  // A team may have harnesses and no skill of its own.
  return problems.filter(({ code }) => code !== "no-skills").map(refusal);
}
