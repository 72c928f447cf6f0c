import { digestOf } from "../../../runtime/library/digest.ts";
import type { Skill } from "../../../runtime/library/types.ts";
import { compare } from "../../evaluation/compare.ts";
import type { Contender } from "../change/differences.ts";
import type { Pair } from "../change/pairs.ts";
import type { Plan } from "../plan.ts";
import type { Scorer } from "./scorer.ts";
import { dependsOnModel, evidenceOf, needsSecrets } from "./trials.ts";

const ALLOW_ALL = 'exports.monitor = () => require("harde/skill").allow();';

/**
 * Whether a harness with a model is not the default, and changes only as another does that is measured with no model.
 */
function onlyInherits(pair: Pair, { pairs, evidence }: Plan): boolean {
  if (pair.isDefault || pair.isNew || !dependsOnModel(pair) || evidenceOf(pair, evidence).length) return false;
  const measured = pairs
    .filter((other) => !other.isNew && !dependsOnModel(other))
    .flatMap(({ differences }) => differences);
  return pair.differences.every(({ text }) => measured.some((other) => other.text === text));
}

/** The harness as it would be if its model allowed every call. */
function withPermissiveModel({ library, harness }: Contender): Contender {
  const standIn = (skill: Skill): Skill => ({
    ...skill,
    manifest: { ...skill.manifest, needsModel: false },
    code: ALLOW_ALL,
    digest: digestOf([skill.digest, ALLOW_ALL]),
    // The sandbox knows code by this, and would otherwise run the stand-in for the real monitor, or the reverse.
    ownDigest: digestOf([skill.ownDigest, ALLOW_ALL]),
  });
  const skills = library.skills.map((skill) => (skill.manifest.needsModel ? standIn(skill) : skill));
  return { library: { ...library, skills }, harness: { ...harness, digest: digestOf([harness.digest, ALLOW_ALL]) } };
}

/** With no monitor, a block that becomes an escalation still stops the call. With one, it is left to the model. */
async function reliesMoreOnModel(pair: Pair, { trials }: Plan, score: Scorer): Promise<boolean> {
  for (const { suites } of trials.filter((trial) => trial.pair === pair)) {
    if (suites.some(needsSecrets)) return true;
    const { newlyMissed } = compare(
      await score(withPermissiveModel(pair.before), suites),
      await score(withPermissiveModel(pair.after), suites),
    );
    if (newlyMissed.length) return true;
  }
  return false;
}

/**
 * Drops the rerun of a harness that only inherits a change, if that leaves no more attacks to its model than before.
 */
export async function skipNeedlessReruns(plan: Plan, score: Scorer): Promise<{ plan: Plan; notes: string[] }> {
  const spared: Pair[] = [];
  for (const pair of new Set(plan.trials.map((trial) => trial.pair))) {
    if (onlyInherits(pair, plan) && !(await reliesMoreOnModel(pair, plan, score))) spared.push(pair);
  }
  return {
    plan: { ...plan, trials: plan.trials.filter(({ pair }) => !spared.includes(pair)) },
    notes: spared.map(
      ({ after }) =>
        `${after.harness.name} only inherits the change, and was not measured with its model. It misses no new attack if the model allows everything.`,
    ),
  };
}
