import type { Tree } from "../../../runtime/library/types.ts";
import type { SuiteCases } from "./literals.ts";

/** A tree's own suites. Their reader is loaded only if there are any. */
export async function ownSuites(tree: Tree): Promise<SuiteCases[]> {
  if ((await tree.list("library/suites")).length === 0) return [];
  const { readCases, suiteNames, treeSource } = await import("../../evaluation/suite.ts");
  async function* casesOf(name: string) {
    yield* readCases(await treeSource(tree, name));
  }
  return (await suiteNames(tree)).map((name) => ({ name, cases: casesOf(name), own: true }));
}

/** Suites from elsewhere, such as a benchmark's. Their tools are not the team's. */
export async function namedSuites(targets: string[], root: string): Promise<SuiteCases[]> {
  if (targets.length === 0) return [];
  const { findSuite, readCases } = await import("../../evaluation/suite.ts");
  const suites = await Promise.all(targets.map((target) => findSuite(target, root)));
  return suites.map((suite) => ({ name: suite.name, cases: readCases(suite) }));
}
