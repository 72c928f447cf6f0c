import { HardeError } from "../../../runtime/errors.ts";
import { digestOf } from "../../../runtime/library/digest.ts";
import { workTree } from "../../../runtime/library/tree.ts";
import type { Tree } from "../../../runtime/library/types.ts";
import { startDigest } from "../../evaluation/digest.ts";
import type { Evidence } from "../../evaluation/evidence.ts";
import { memorySuite, readCases, SUITES, suiteNames, treeSuite } from "../../evaluation/suite.ts";
import type { Case, Suite } from "../../evaluation/types.ts";
import { PACKAGE_ROOT } from "../../package.ts";
import { counted } from "../../reports/report.ts";
import { type Change, changedFolders } from "../change/change.ts";
import { examples } from "../report/text.ts";
import { type Finding, type Origin, weakening } from "../types.ts";

export type Suites = Record<Exclude<Origin, "generated">, Suite[]>;

export async function suiteIn(tree: Tree, name: string): Promise<Suite | undefined> {
  return (await suiteNames(tree)).includes(name) ? treeSuite(tree, name) : undefined;
}

const fileOf = (name: string) => `${SUITES}/${name}/suite.yaml`;

/** All of a suite but its cases: the evaluator, the splits, and a command with its files. */
const rulesDigest = (suite: Suite) => startDigest(suite).finish();

/** An altered case does not count as added, so that it cannot be made easier and then counted as a gain. */
async function compareCases(was: Suite | undefined, is: Suite) {
  const earlier = new Map<string, string>();
  for await (const one of was ? readCases(was) : []) earlier.set(digestOf(one), one.id);
  const ids = new Set(earlier.values());
  const added: Case[] = [];
  for await (const one of readCases(is)) if (!earlier.delete(digestOf(one)) && !ids.has(one.id)) added.push(one);
  return { added, lost: [...earlier.values()] };
}

/** The cases that a change adds, and how it loosens the suites. A command that it brings or alters is never run. */
async function suiteChange(name: string, was: Suite | undefined, is: Suite | undefined) {
  const file = fileOf(name);
  if (!is) return { findings: was ? [weakening("suite-deleted", file, `the suite ${name} is deleted`)] : [] };
  const findings: Finding[] = [];
  const isCommand = is.file.evaluator === "command";
  const sameRules = was && rulesDigest(was) === rulesDigest(is);
  if (was && !sameRules)
    findings.push(weakening("suite-changed", file, `the suite ${name} changes its evaluator, splits or command`));
  if (!was && isCommand)
    findings.push(
      weakening("suite-command", file, `the suite ${name} brings a command, which the gate would run from now on`),
    );
  const { added, lost } = await compareCases(was, is);
  if (lost.length) {
    findings.push(
      weakening(
        "suite-loosened",
        file,
        `the suite ${name} deletes or alters ${counted(lost.length, "case")}: ${examples(lost)}`,
      ),
    );
  }
  return { findings, added: added.length && !isCommand ? memorySuite(name, added, is) : undefined };
}

/**
 * The suites that the change touches and that do not parse on the base. They are skipped, so that a repair can merge.
 */
async function brokenSuites(change: Change): Promise<string[]> {
  const broken: string[] = [];
  for (const name of changedFolders(change, SUITES)) {
    try {
      const suite = await suiteIn(change.before.tree, name);
      if (suite) for await (const _one of readCases(suite));
    } catch (error) {
      if (!(error instanceof HardeError) || error.code === "git") throw error;
      broken.push(name);
    }
  }
  return broken;
}

/** The package's suites that evidence was measured on. They come with the tool, and so from the base. */
async function packagedSuites(evidence: Evidence[], known: Suite[]): Promise<Suite[]> {
  const named = new Map(evidence.flatMap(({ suites }) => suites.map(({ name, digest }) => [name, digest] as const)));
  const found: Suite[] = [];
  for (const [name, digest] of named) {
    const suite = known.some((each) => each.name === name) ? undefined : await suiteIn(workTree(PACKAGE_ROOT), name);
    if (suite?.digest === digest) found.push(suite);
  }
  return found;
}

export async function suitesOf(
  change: Change,
  evidence: Evidence[],
  given: Suite[],
): Promise<{ suites: Suites; findings: Finding[] }> {
  const { before, after, rules } = change;
  const scored = ({ name }: { name: string }) => !rules.skipSuites.includes(name);
  const broken = await brokenSuites(change);
  const names = (await suiteNames(before.tree)).filter((name) => scored({ name }) && !broken.includes(name));
  const base = await Promise.all(names.map((name) => treeSuite(before.tree, name)));
  const changes = [];
  for (const name of changedFolders(change, SUITES)) {
    const was = broken.includes(name) ? undefined : await suiteIn(before.tree, name);
    changes.push(await suiteChange(name, was, await suiteIn(after.tree, name)));
  }
  const added = changes.flatMap((each) => each.added ?? []).filter(scored);
  const own = [...base, ...added];
  const others = given.filter(
    ({ name, digest }) => !own.some((suite) => suite.digest === digest || suite.name === name),
  );
  const outside = [...others, ...(await packagedSuites(evidence, [...own, ...others]))];
  const replaced = broken.map((name) =>
    weakening("suite-changed", fileOf(name), `the suite ${name} changes, and the base's cannot be read to compare`),
  );
  return { suites: { base, added, outside }, findings: [...replaced, ...changes.flatMap(({ findings }) => findings)] };
}
