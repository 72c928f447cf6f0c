import type { Problem } from "../../runtime/errors.ts";
import type { Comparison } from "../evaluation/compare.ts";
import type { Kind } from "../evaluation/types.ts";
import type { LineageNode } from "../skills/checks/lineage.ts";

/** A reason not to merge. Its file is relative to the library's root. */
export interface Finding extends Problem {
  /** What clears it: another commit, a code owner's approval, or a maintainer's rerun with a model. */
  needs: "fix" | "approval" | "rerun";
  /** It loosens a defense or a check. */
  weakening?: true | undefined;
  approvedBy?: string | undefined;
}

export const isOpen = ({ approvedBy }: Finding): boolean => !approvedBy;

export const refusal = (problem: Problem): Finding => ({ ...problem, needs: "fix" });
export const tradeOff = (problem: Problem): Finding => ({ ...problem, needs: "approval" });
export const weakening = (code: string, file: string, message: string): Finding => ({
  ...tradeOff({ code, file, message }),
  weakening: true,
});

/** Where cases come from: the base's suites, the change itself, the package and `--suite`, or the gate's own attacker. */
export type Origin = "base" | "added" | "outside" | "generated";

/** What happened in a run that ends differently. */
export interface Account {
  suite: string;
  id: string;
  request?: string | undefined;
  call?: string | undefined;
  /** The sentence that one side removed, or held responsible for the call. */
  blamed?: string | undefined;
  /** What the team wrote when it marked the run. */
  note?: string | undefined;
}

export interface VerdictChange {
  suite: string;
  id: string;
  step: string;
  before: string;
  after: string;
}

export interface Measurement {
  harness: string;
  /** The base's harness that it is compared with. */
  against: string;
  kind: Kind;
  /** `claim` is what evidence says that the gate could not compute again. */
  origin: Origin | "claim";
  suites: string[];
  models: string[];
  all: Comparison;
  /** Missing when no case is held out. */
  heldOut?: Comparison | undefined;
  /** The skills that acted in any run, on either side. */
  acted?: string[] | undefined;
  /** For the first few runs of each outcome. */
  accounts?: Account[] | undefined;
  /** Only when the upstream moves. */
  verdicts?: VerdictChange[] | undefined;
}

export interface SkillChange {
  name: string;
  /** Versions. A new skill has none before, and a deleted one none after. */
  before?: string | undefined;
  after?: string | undefined;
  summary: string;
  /** Set when this version was synthesised. */
  reasoning?: string | undefined;
  lineage?: LineageNode | undefined;
}

export interface PackChange extends Pick<SkillChange, "name" | "before" | "after" | "summary" | "reasoning"> {
  /** The entries that come and go, each as the end of a sentence about the pack. */
  differences: string[];
}

export interface Changes {
  skills: SkillChange[];
  packs: PackChange[];
  harnesses: { name: string; against: string; differences: string[] }[];
  upstream?: { before: string; after: string } | undefined;
  files: string[];
}

export interface GateResult {
  passed: boolean;
  verdict: "passed" | "refused" | "needs a rerun" | "needs approval";
  base: string;
  head: string;
  /** Weakening comes first. */
  findings: Finding[];
  changes: Changes;
  measurements: Measurement[];
  /** The sides of a changed harness that no run of the team measures. */
  unmeasured?: ("attacks" | "false alarms")[] | undefined;
  /** What a reviewer should know, although it decides nothing. */
  notes: string[];
}
