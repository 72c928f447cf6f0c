import { type Evidence, evidencePath, evidenceText, makeEvidence } from "../../verify/evaluation/evidence.ts";
import type { Models, Suite } from "../../verify/evaluation/types.ts";
import { isChanged, needsModel, type Pair } from "../../verify/gate/change/pairs.ts";
import { unproven } from "../../verify/gate/measure/claims.ts";
import { type Checked, checkEvidence } from "../../verify/gate/measure/evidence.ts";
import type { Scorer } from "../../verify/gate/measure/scorer.ts";
import { suiteIn } from "../../verify/gate/measure/suites.ts";
import { alike, needsSecrets } from "../../verify/gate/measure/trials.ts";
import type { Plan } from "../../verify/gate/plan.ts";

export interface EvidenceOptions {
  score: Scorer;
  /** With a monitor model, a harness that needs one gets evidence too, which the gate shows as a claim. */
  models?: Models | undefined;
  notify?: ((text: string) => void) | undefined;
}

/** The suites as they will be once merged, so that the evidence can be checked from then on too. */
async function wholeSuites({ change, suites: { base, added, outside } }: Plan): Promise<Suite[]> {
  const own = new Map(base.map((suite) => [suite.name, suite]));
  for (const { name } of added) own.set(name, (await suiteIn(change.after.tree, name)) as Suite);
  const usable = (suites: Suite[]) => suites.filter((suite) => !needsSecrets(suite));
  // Evidence on a suite from elsewhere cannot be checked in CI.
  return usable([...own.values()]).length ? usable([...own.values()]) : usable(outside);
}

function modelled({ pairs }: Plan, checked: Checked[]): Pair[] {
  const claimed = checked.filter(({ status }) => status !== "false").map(({ evidence }) => evidence.harness.after.name);
  const open = pairs.filter((pair) => isChanged(pair) && !claimed.includes(pair.after.harness.name));
  return open.filter(({ before, after }) => needsModel(before) || needsModel(after));
}

/** The files to write and delete, so that the change has all the evidence it needs and none that is stale. */
export async function evidenceFiles(
  plan: Plan,
  { score, models, notify }: EvidenceOptions,
): Promise<Record<string, string | null>> {
  const files: Record<string, string | null> = {};
  const checked: Checked[] = [];
  for (const evidence of plan.evidence) checked.push(await checkEvidence(plan.change, evidence, plan.trusted, score));
  const stale: Evidence[] = [];
  for (const { evidence, reason } of checked.filter(({ status }) => status === "false")) {
    notify?.(`Replacing ${evidencePath(evidence)}: ${reason}.`);
    files[evidencePath(evidence)] = null;
    stale.push(evidence);
  }

  const suites = await wholeSuites(plan);
  const free = unproven(plan.trials, checked);
  for (const pair of [...free, ...(models?.monitor ? modelled(plan, checked) : [])]) {
    const play = free.includes(pair) ? {} : { models };
    const synthesis = stale.find(({ harness }) => harness.after.name === pair.after.harness.name)?.synthesis;
    for (const group of alike(suites)) {
      const [before, after] = [await score(pair.before, group, play), await score(pair.after, group, play)];
      const evidence = makeEvidence({ base: plan.change.commits.base, split: "all", synthesis, before, after });
      if (evidence.cases.length) files[evidencePath(evidence)] = evidenceText(evidence);
    }
  }
  return files;
}
