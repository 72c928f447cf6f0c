import { parseDocument } from "../../../runtime/files/document.ts";
import { format } from "../../../runtime/generated/harness.ts";
import { findSkill } from "../../../runtime/library/find.ts";
import { HARNESSES } from "../../../runtime/library/harness.ts";
import { CONFIG } from "../../../runtime/library/load.ts";
import type { Library } from "../../../runtime/library/types.ts";
import type { Evidence } from "../../evaluation/evidence.ts";
import type { Change, Side } from "./change.ts";
import { type Contender, type Difference, differencesOf, entriesOf } from "./differences.ts";

/** A harness of the merge result, and the base's harness that it is held against. */
export interface Pair {
  before: Contender;
  after: Contender;
  /** The file whose code owners approve a change to it. */
  file: string;
  differences: Difference[];
  /** It runs when no harness is named. */
  isDefault: boolean;
  /** The base has no harness of this name, so no agent uses it yet and it cannot be a weakening. */
  isNew: boolean;
}

export function contender(library: Library, name: string | undefined): Contender | undefined {
  const harness = library.harnesses.find((each) => each.name === name);
  return harness && { library, harness };
}

export const needsModel = ({ library, harness }: Contender): boolean =>
  entriesOf(harness).some(({ skill }) => findSkill(library, skill).manifest.needsModel);

export const isChanged = ({ before, after }: Pair): boolean => before.harness.digest !== after.harness.digest;

export async function harnessFile({ tree }: Pick<Side, "tree">, name: string): Promise<string | undefined> {
  const paths = (await tree.list(HARNESSES)).map(({ path }) => path);
  return paths.find((path) => path.replace(/\.ya?ml$/i, "") === `${HARNESSES}/${name}`);
}

/** For a new harness: what its evidence started from, or else what it extends, or else the default. */
async function baselineOf({ before, after }: Change, name: string, file: string, evidence: Evidence[]) {
  const [content = ""] = await after.tree.read([file]);
  const started = evidence.find(({ harness }) => harness.after.name === name)?.harness.before.name;
  const names = [started, parseDocument(format, content, file).extends, before.library.defaultHarness];
  return names.map((each) => contender(before.library, each)).find(Boolean);
}

/** The default harness and the repository's own, changed or not. One that does not load is left to verification. */
export async function pairsOf(change: Change, evidence: Evidence[]): Promise<Pair[]> {
  const { before, after } = change;
  const pairs: Pair[] = [];
  for (const name of new Set([after.library.defaultHarness, ...after.own.harnesses, ...before.own.harnesses])) {
    const is = contender(after.library, name);
    if (!is) continue;
    const own = await harnessFile(after, name);
    const isDefault = name === after.library.defaultHarness;
    const namesake = contender(before.library, name);
    const replaced =
      isDefault && name !== before.library.defaultHarness && contender(before.library, before.library.defaultHarness);
    const add = (was: Contender, file: string, isNew = false) =>
      pairs.push({ before: was, after: is, file, differences: differencesOf(was, is), isDefault, isNew });
    if (replaced) add(replaced, CONFIG);
    if (namesake) add(namesake, own ?? (await harnessFile(before, name)) ?? CONFIG);
    const baseline = own && !namesake && !replaced && (await baselineOf(change, name, own, evidence));
    if (baseline) add(baseline, own, true);
  }
  return pairs;
}
