import { HardeError } from "../../runtime/errors.ts";
import { type Evidence, evidencePath } from "../evaluation/evidence.ts";
import type { Suite } from "../evaluation/types.ts";
import { type Base, type Change, type Commits, openChange } from "./change/change.ts";
import { type Pair, pairsOf } from "./change/pairs.ts";
import { isMisfiled, newEvidence } from "./measure/evidence.ts";
import { type Coverage, coverageOf, generatedTrials } from "./measure/generated.ts";
import { type Suites, suitesOf } from "./measure/suites.ts";
import { type Trial, trialsOf } from "./measure/trials.ts";
import type { Finding } from "./types.ts";

/** All that is read from the commits, before anything runs. */
export interface Plan {
  change: Change;
  evidence: Evidence[];
  pairs: Pair[];
  suites: Suites;
  trials: Trial[];
  /** What the team's own suites hold. The package's say nothing of its agent. */
  coverage: Coverage;
  /** How the change loosens the suites. */
  loosened: Finding[];
  /** The suites whose command may be run. */
  trusted: Suite[];
}

export async function planFor(base: Base, commits: Commits, given: Suite[] = []): Promise<Plan> {
  const change = await openChange(base, commits);
  const files = await newEvidence(change);
  const misfiled = files.find(isMisfiled);
  if (misfiled) {
    const message = `by its id, this evidence belongs in ${evidencePath(misfiled.evidence)}`;
    throw new HardeError({ code: "false-evidence", file: misfiled.file, message });
  }
  const evidence = files.map((each) => each.evidence);
  const pairs = await pairsOf(change, evidence);
  const { suites, findings: loosened } = await suitesOf(change, evidence, given);
  const trusted = [...suites.base, ...suites.outside, ...given];
  const coverage = await coverageOf([...suites.base, ...suites.added, ...given]);
  const trials = [...trialsOf(pairs, suites, evidence), ...(await generatedTrials(pairs, suites, coverage))];
  return { change, evidence, pairs, suites, trials, coverage, loosened, trusted };
}
