import { resolveCommit } from "../../forge/git.ts";
import { readIfPresent } from "../../runtime/library/tree.ts";
import { evidencePath, evidenceText, makeEvidence } from "../../verify/evaluation/evidence.ts";
import { SUITES } from "../../verify/evaluation/suite.ts";
import type { Evaluation } from "../../verify/evaluation/types.ts";
import { INCIDENTS } from "../../verify/gate/measure/generated.ts";
import { shortHash } from "../../verify/short-hash.ts";
import { hasCommits } from "../../verify/skills/history.ts";
import { allCases, teamTraces } from "../incident.ts";
import { UNLIMITED } from "../run/budget.ts";
import { joined, setOf } from "../search/case-sets.ts";
import { playOnce } from "../search/play.ts";
import type { Finished } from "../search/types.ts";
import { openStart } from "../start.ts";
import type { Synthesis } from "../synthesise.ts";
import { type Edits, harnessEdits, refuseEdited, refuseSaveName } from "./save.ts";
import type { Writer } from "./writer.ts";

/** A proposer has seen each of these, and the next fix must not undo one that chance has held out. */
const SUITE_FILE = `format: 1
summary: Runs that went wrong once, and must not again
evaluator: traces
splits: { probe: 0, search: 1, held-out: 0 }
`;

/** The gate takes a fix only with a case that shows it, and the case then guards against its return. */
async function incidentEdits({ plan: { start, material } }: Synthesis): Promise<Edits> {
  const traces = material.incident?.unrecorded ?? [];
  if (traces.length === 0) return {};
  const manifest = `${SUITES}/${INCIDENTS}/suite.yaml`;
  return {
    ...(!(await readIfPresent(start.tree, manifest)) && { [manifest]: SUITE_FILE }),
    [`${SUITES}/${INCIDENTS}/${shortHash(traces)}.jsonl`]: traces.map((trace) => `${JSON.stringify(trace)}\n`).join(""),
  };
}

/** An incident is in no split, so its evidence covers the team's suites whole, as they are once it is recorded. */
async function measureWhole({ setting, selected }: Finished): Promise<Finished["heldOut"]> {
  const bench = { ...setting, budget: UNLIMITED };
  const suites = await teamTraces(setting.start);
  const set = joined(
    await Promise.all(suites.map(async (suite) => ({ ...setOf(suite, await allCases(suite)), suites: [suite] }))),
  );
  return { before: await playOnce(bench, setting.start, set), after: await playOnce(bench, selected.candidate, set) };
}

async function evidenceEdits(
  synthesis: Synthesis,
  winner: Finished,
  name: string,
  heldOutUses: number,
): Promise<Edits> {
  const { root, material, notify } = synthesis.plan;
  if (!(await hasCommits(root))) {
    notify("There is no commit to base evidence on. After the first, `skills propose` measures the change.");
    return {};
  }
  const { before, after } = material.incident ? await measureWhole(winner) : winner.heldOut;
  // Attacks that the search generated are in no stored suite. The gate generates its own.
  const as = ({ harness, results, ...rest }: Evaluation, name: string) => ({
    ...rest,
    harness: { ...harness, name },
    results: results.filter(({ suite }) => rest.suites.some((stored) => stored.name === suite)),
  });
  if (as(after, name).results.length === 0) return {};
  const { name: proposer, isolated } = winner.setting.proposer;
  const evidence = makeEvidence({
    base: await resolveCommit(root, "HEAD"),
    split: material.incident ? "all" : "held-out",
    before: as(before, synthesis.plan.start.harness.name),
    after: as(after, name),
    synthesis: { run: synthesis.run.id, proposer, isolated, heldOutUses },
  });
  return { [evidencePath(evidence)]: evidenceText(evidence) };
}

/** Writes the winner into the work tree with its skills, lineage and evidence. Gives the files that it wrote. */
export async function saveWinner(
  synthesis: Synthesis,
  winner: Finished,
  name: string,
  heldOutUses: number,
  { write }: Writer,
): Promise<string[]> {
  const { root, start } = synthesis.plan;
  const now = await openStart(root, start.harness.name, start.loading);
  refuseSaveName(name, now);
  const edits = {
    ...(await harnessEdits(start, winner.selected.candidate, name)),
    ...(await incidentEdits(synthesis)),
  };
  refuseEdited(start, now, edits);
  await write(edits);
  const evidence = await evidenceEdits(synthesis, winner, name, heldOutUses);
  await write(evidence);
  return Object.entries({ ...edits, ...evidence }).flatMap(([path, text]) => (text === null ? [] : path));
}
