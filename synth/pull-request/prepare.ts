import { treeOf } from "../../forge/git.ts";
import { HardeError } from "../../runtime/errors.ts";
import type { Suite } from "../../verify/evaluation/types.ts";
import { openBase } from "../../verify/gate/change/change.ts";
import { planFor } from "../../verify/gate/plan.ts";
import { verifyChange } from "../../verify/gate/verify.ts";
import { scratchCommit, type Target } from "./candidate.ts";
import { type EvidenceOptions, evidenceFiles } from "./evidence.ts";
import { refuseRawSecrets } from "./raw-secrets.ts";

export interface PrepareOptions extends EvidenceOptions {
  root: string;
  suites?: Suite[] | undefined;
}

/** Measures a candidate tree against the base, and gives the evidence that it lacks. What fails verification is not measured. */
export async function prepare(candidate: string, base: Target, options: PrepareOptions) {
  const { root } = options;
  if (candidate === (await treeOf(root, base.commit))) {
    const message = `there is nothing to propose: library/ and skills.yaml are as ${base.branch} has them`;
    throw new HardeError({
      code: "no-change",
      message,
      fix: "Change the library first, or name another branch with --base.",
    });
  }
  const head = await scratchCommit(root, candidate, base.commit);
  const commits = { base: base.commit, fork: base.commit, head, merged: head };
  const plan = await planFor(await openBase(root, base.commit), commits, options.suites);
  await refuseRawSecrets(plan);
  const refusals = await verifyChange(plan);
  const evidence = refusals.length ? {} : await evidenceFiles(plan, options);
  return { plan, evidence, refusals };
}
