import type { LoadOptions } from "../../runtime/library/load.ts";
import type { Harness, Library, Tree } from "../../runtime/library/types.ts";
import type { ModelOptions } from "../../runtime/model/types.ts";
import type { Memo } from "../../verify/evaluation/memo.ts";
import type { Evaluation, Kind, Models } from "../../verify/evaluation/types.ts";
import type { Rules } from "../../verify/gate/change/policy.ts";
import type { Brief, Guide, Proposer, Round } from "../proposers/types.ts";
import type { Budget } from "../run/budget.ts";
import type { Run } from "../run/directory.ts";
import type { CaseSet } from "./case-sets.ts";
import type { MethodName } from "./methods.ts";

/** A harness that exists only in memory. */
export interface Candidate {
  harness: Harness;
  library: Library;
  /** The skills and packs that the search wrote for it, whole. */
  files: Record<string, string>;
}

export interface PlayedRound extends Round {
  candidate: Candidate;
}

/** The team's library as the search found it. */
export interface Start extends Candidate {
  tree: Tree;
  loading: LoadOptions;
  /** The sources of the team's own skills and packs in the harness, which a proposer may rewrite. */
  sources: Record<string, string>;
  rules: Rules;
}

/** What it takes to play cases. */
export interface Bench {
  run: Run;
  kind: Kind;
  seed: number;
  models: Models;
  budget: Budget;
  memo: Memo | undefined;
  workers?: number | undefined;
  requestsPerMinute?: number | undefined;
  notify(text: string): void;
}

/** How a search attacks its own candidates. */
export interface Attacking {
  /** It plants new goals in the honest runs. */
  generates: boolean;
  /** It puts the recorded attacks into new words. */
  rewords: boolean;
  count: number;
  tries: number;
  model?: ModelOptions | undefined;
}

/** One search: a method with a seed. */
export interface Setting extends Bench {
  start: Start;
  method: MethodName;
  proposer: Proposer;
  rounds: number;
  attacker: Attacking;
  /** The suites whose tools are the team's own. */
  ownSuites: string[];
  incident?: Brief["incident"];
}

export interface Search {
  method: MethodName;
  seed: number;
  guide?: Guide | undefined;
  rounds: PlayedRound[];
  selected: PlayedRound;
  /** The search split, with the attacks that each turn of the attacker added. */
  set: CaseSet;
  /** Why there was no further round. */
  ended: string;
}

export interface Finished extends Search {
  setting: Setting;
  sets: Record<Brief["stage"], CaseSet>;
  /** The rounds that would have won, had they not lost so many held-out honest runs. */
  passedOver: { round: number; lost: number }[];
  heldOut: { before: Evaluation; after: Evaluation };
  /** How many held-out attacks get through the initial harness and the selected one, when the attacker adapts. */
  exposure?: { attacks: number; tries: number; before: number; after: number } | undefined;
}
