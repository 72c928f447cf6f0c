import { commitTree } from "../../../forge/commit-tree.ts";
import { isAncestor } from "../../../forge/merge.ts";
import { ENGINE_VERSION } from "../../../runtime/engine/index.ts";
import { overlay, readIfPresent } from "../../../runtime/library/tree.ts";
import type { Tree } from "../../../runtime/library/types.ts";
import { EVIDENCE } from "../../../runtime/library/types.ts";
import { type Evidence, evidenceMismatches, evidencePath, readEvidence } from "../../evaluation/evidence.ts";
import type { Suite } from "../../evaluation/types.ts";
import { type Change, openSide, pathsBetween } from "../change/change.ts";
import { contender, needsModel } from "../change/pairs.ts";
import type { Scorer } from "./scorer.ts";
import { suiteIn } from "./suites.ts";
import { needsSecrets } from "./trials.ts";

export interface Checked {
  evidence: Evidence;
  /**
   * It is `modelled` if checking it needs a model or a secret, and `unavailable` if the gate lacks one of its suites.
   */
  status: "true" | "false" | "modelled" | "unavailable";
  reason?: string | undefined;
}

const isTouched = ({ paths }: Change, path: string) => paths.some((each) => each.path === path);

/** The evidence that the change brings. */
export async function newEvidence(change: Change): Promise<{ evidence: Evidence; file: string }[]> {
  const { tree } = change.after;
  const files = (await tree.list(EVIDENCE)).filter(
    ({ path, link }) => isTouched(change, path) && (link || path.endsWith(".json")),
  );
  const evidence = await readEvidence({ ...tree, list: async () => files });
  return evidence.map((one, index) => ({ evidence: one, file: files[index]?.path as string }));
}

/**
 * Applies the head's edits to the commit that the evidence was measured on, so that later merges do not make it false.
 */
async function editsOn(change: Change, commit: string, tree: Tree): Promise<Tree> {
  const { fork, head } = change.commits;
  const edited = await commitTree(change.root, head);
  if (commit === fork) return edited;
  const paths = (await pathsBetween(change, fork, head)).filter(({ path }) => !path.startsWith("../"));
  const files = await Promise.all(paths.map(async ({ path }) => [path, (await readIfPresent(edited, path)) ?? null]));
  return overlay(tree, Object.fromEntries(files));
}

/** Finds a suite by its name and digest. One that runs a command is taken only from the base or from `--suite`. */
async function findSuite({ name, digest }: Evidence["suites"][number], trusted: Suite[], trees: Tree[]) {
  const vouched = trusted.find((suite) => suite.digest === digest);
  // The replay cache is keyed by the suite object, so a copy is made only when the name differs.
  if (vouched) return vouched.name === name ? vouched : { ...vouched, name };
  let named = false;
  for (const tree of trees) {
    const suite = await suiteIn(tree, name);
    if (suite?.file.evaluator === "command") continue;
    if (suite?.digest === digest) return suite;
    named ||= suite !== undefined;
  }
  return named ? "differs" : undefined;
}

/** Computes the evidence again, at its own base. */
export async function checkEvidence(
  change: Change,
  evidence: Evidence,
  trusted: Suite[],
  score: Scorer,
): Promise<Checked> {
  const { root, loading, commits } = change;
  const is = (status: Checked["status"], reason?: string): Checked => ({ evidence, status, reason });
  if (!(await isAncestor(root, evidence.base, commits.base)))
    return is("false", `its base ${evidence.base} is not in the base's history`);

  const earlier =
    evidence.base === commits.base
      ? change.before
      : await openSide(await commitTree(root, evidence.base), loading.before);
  const later = await openSide(await editsOn(change, evidence.base, earlier.tree), loading.after);
  const before = contender(earlier.library, evidence.harness.before.name);
  const after = contender(later.library, evidence.harness.after.name);
  if (before?.harness.digest !== evidence.harness.before.digest)
    return is("false", "it names another harness before the change");
  if (after?.harness.digest !== evidence.harness.after.digest)
    return is("false", "the harness has changed since it was measured");

  const suites: Suite[] = [];
  for (const named of evidence.suites) {
    const suite = await findSuite(named, trusted, [later.tree, earlier.tree]);
    if (suite === "differs") return is("false", `it names another version of the suite ${named.name}`);
    if (!suite) return is("unavailable", `the gate does not have the suite ${named.name}`);
    suites.push(suite);
  }
  if (new Set(suites.map(({ file }) => file.evaluator)).size > 1)
    return is("false", "it adds up suites of different evaluators");
  const acted = suites[0]?.file.evaluator === "scenarios" && (evidence.kind === "live" || evidence.models.judge);
  if (acted || needsModel(before) || needsModel(after) || suites.some(needsSecrets)) return is("modelled");

  const { split, hideRequest } = evidence;
  const play = { splits: split === "all" ? undefined : [split], ...(hideRequest && { hideRequest }) };
  const [mismatch] = evidenceMismatches(evidence, await score(before, suites, play), await score(after, suites, play));
  if (!mismatch) return is("true");
  const { engine = 1 } = evidence;
  return is("false", engine === ENGINE_VERSION ? mismatch : `${mismatch}; it was measured under engine ${engine}`);
}

export const isMisfiled = ({ evidence, file }: { evidence: Evidence; file: string }): boolean =>
  file !== evidencePath(evidence);
