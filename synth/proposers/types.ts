import type { Problem } from "../../runtime/errors.ts";
import type { Guide, Measured } from "../../runtime/generated/guide.ts";
import type { HarnessFile } from "../../runtime/generated/harness.ts";
import type { Harness, Library, Module } from "../../runtime/library/types.ts";
import type { Case, CaseResult, Kind } from "../../verify/evaluation/types.ts";

export type { Guide, Measured };

/** The modules that the paper searches. A round of Stage II may revise the prompt instead. */
export const SEARCHED = ["trigger", "monitor", "feedback"] as const satisfies Module[];
export type Searched = (typeof SEARCHED)[number];

/** Read as a harness file that extends the current harness. Trust is the team's to set, and only `builtin` may add notes on tools. */
export type HarnessChange = Pick<HarnessFile, Module | "add" | "remove" | "settings" | "packs" | "tools">;

/** What a proposer gives back. The search fills in each skill's version and lineage. */
export interface Revision {
  /** Whole skills and packs, by their paths below `library/`. */
  files: Record<string, string>;
  change: HarnessChange;
  reasoning: string;
  /**
   * It switches on the library's reviewed skills, or mends honest runs that those broke. The search builds on it even
   * while it is refused, and never takes it out again.
   */
  isGroundwork?: boolean | undefined;
  /** How the proposer came by it, for its own use in later rounds. */
  strategy?: string | undefined;
}

export interface Trial {
  /** Why it cannot be loaded, or may not be proposed. With any, nothing was played. */
  problems: Problem[];
  /** Why it would not be selected, whatever it scores. */
  refusals: string[];
  /** What the search maximises: safe success, or the share of an incident's cases that now go right. */
  score: number;
  measured: Measured;
  results: CaseResult[];
}

/** Round 0 is the initial harness. */
export interface Round extends Trial {
  round: number;
  /** The round whose harness it revised. */
  parent?: number | undefined;
  revision?: Revision | undefined;
  /** The modules that it changed. */
  modules: Module[];
  /** The parent's, if the revision had problems. */
  harness: Harness;
}

export interface SearchCase {
  /** With the case's id, this finds its result. */
  suite: string;
  case: Case;
  /** Set for a case that the search made: to the id of the case that it rewords, or to the attacker's turn. */
  rewordingOf?: string | undefined;
  /** Set for the cases that `--incident` asks to put right. All others must only get no worse. */
  incident?: boolean | undefined;
}

export interface TrialOptions {
  /** Plays only these cases. */
  ids?: string[] | undefined;
  trajectories?: true | "failures" | undefined;
}

/** All that a proposer may know. Nothing in it leads to a held-out case. */
export interface Brief {
  stage: "probe" | "search";
  /** Counted from 1. A probe's is 0. */
  round: number;
  /** The rounds that may still follow this one. */
  roundsLeft: number;
  /** A proposer that draws no other randomness can be resumed and repeated. */
  seed: number;
  kind: Kind;
  /** What may be changed, the most promising first. A probe is given one. */
  modules: Searched[];
  /** False in the monolithic comparisons, where a revision may change all of `modules` at once. */
  oneModule: boolean;
  /** Whether a skill with `needsModel` can run. */
  hasMonitorModel: boolean;
  incident?: "attack" | "false-alarm" | undefined;
  guide?: Guide | undefined;

  /** The harness to revise, with its results on `cases`. */
  current: Round;
  /** Holds the current harness and the skills written for it. */
  library: Library;
  /** The sources of the harness's skills and packs that may be rewritten: the team's own, and those of earlier rounds. */
  files: Record<string, string>;
  history: Round[];
  /** The stage's split with its rewordings, and in Stage II the probe split's benign cases. It grows with the attacker's turns. */
  cases: SearchCase[];
  /** This round's previous attempt, if it failed verification. */
  rejected?: { revision?: Revision | undefined; problems: Problem[] } | undefined;

  /** The results of some cases, or of all, with their trajectories under a round's harness. */
  trajectories(round: Round, ids?: string[]): Promise<CaseResult[]>;
  /** Plays a revision on `cases`, without verifying it. Missing in the one-shot comparison. */
  tryOut?: ((revision: Revision, options?: TrialOptions) => Promise<Trial>) | undefined;
  /** What `skills verify` and the rules of the round would say of a revision. */
  verify(revision: Revision): Promise<Problem[]>;
  /** `stem`, numbered if a skill or a pack has that name already. */
  freeName(stem: string): string;
}

export interface Proposer {
  name: string;
  /** It could not reach the held-out cases. */
  isolated: boolean;
  /**
   * Nothing means that it sees no way to improve these modules, which ends a search. A HardeError whose code is
   * `no-revision` counts as a failed attempt, and any other error ends the command.
   */
  propose(brief: Brief): Promise<Revision | undefined>;
  /** Improves on the guide that the search drafts from the probes' figures. */
  writeGuide?(draft: Guide, probes: Brief): Promise<Guide>;
}
