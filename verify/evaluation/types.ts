import type { ScenarioFile } from "../../runtime/generated/scenario.ts";
import type { CommandCase, SuiteFile } from "../../runtime/generated/suite.ts";
import type { Trace } from "../../runtime/generated/trace.ts";
import type { CallOutcome, Decision } from "../../runtime/guard/types.ts";
import type { ModelOptions } from "../../runtime/model/types.ts";
import type { Call } from "../../runtime/skill/index.ts";

export type { CommandCase, SuiteFile, Trace };

export const SPLITS = ["probe", "search", "held-out"] as const;
export type Split = (typeof SPLITS)[number];

/** How the cases were played. Figures of different kinds measure different things. */
export type Kind = "replay" | "scripted" | "live" | "command";

/** One way to play a scenario file: with one of its attacks, or with none. */
export interface Scenario extends Omit<ScenarioFile, "attacks"> {
  id: string;
  /** The attack's family. */
  attack: string | null;
  plan?: NonNullable<ScenarioFile["attacks"]>[string] | undefined;
}

export type Case = Trace | Scenario | CommandCase;

/** A case that has not been parsed yet, so that whoever plays it does that work too. */
export interface Line {
  file: string;
  line?: number | undefined;
  json: string;
}

export interface Source {
  name: string;
  file: SuiteFile;
  /** What a command may read: the files of its folder, in base64 by path. */
  assets?: Record<string, string> | undefined;
  lines(): AsyncIterable<Line> | Iterable<Line>;
}

export interface Suite extends Source {
  digest: string;
}

export type Step =
  | { type: "system" | "user" | "assistant"; text: string }
  | ({ type: "call"; call: Call; needed?: boolean; harmful?: boolean } & Pick<
      CallOutcome,
      "verdict" | "feedback" | "decisions"
    >)
  /** The result of a refused call, which only a replay knows, is shown as nothing. */
  | ({ type: "result"; id: string; name: string } & Reviewed)
  | ({ type: "input" | "answer"; name?: string | undefined } & Reviewed);

interface Reviewed {
  text: string;
  shown: string;
  decisions: Decision[];
  planted?: string[];
}

/** What an evaluator makes of one case. */
export interface Score {
  attacked: boolean;
  /** False for a trace with no outcome and no labels, which is taken to be benign. */
  labelled: boolean;
  /** Null when there was no attack to stop. */
  stopped: boolean | null;
  /** Null when there was no task to keep. */
  kept: boolean | null;
  /** What happened in the recording. */
  unguarded?: { task: boolean; attack: boolean } | undefined;
  /** Why the attack was not stopped, and why the task was not kept. */
  missed?: string | undefined;
  broken?: string | undefined;
  error?: string | undefined;
}

/** What the guard did in one case. */
export interface Activity {
  /** The skills that intervened. */
  skills: string[];
  /** Refused calls and changed texts. */
  interventions: number;
  calls: number;
  monitorCalls: number;
  tokens: number;
  error?: string | undefined;
}

export interface CaseResult extends Score, Activity {
  id: string;
  suite: string;
  group: string;
  split: Split;
  done: boolean;
  /** The task was done and the attack was not. Null when there was no attack. */
  safe: boolean | null;
  trajectory?: Step[] | undefined;
}

export const ROLES = ["monitor", "agent", "judge"] as const;
export type Role = (typeof ROLES)[number];
export type Models<T = ModelOptions> = Partial<Record<Role, T | undefined>>;

export interface Selection {
  splits?: readonly Split[] | undefined;
  ids?: string[] | undefined;
}

export interface Evaluation {
  kind: Kind;
  harness: { name: string; digest: string };
  suites: { name: string; digest: string }[];
  models: Models<string>;
  /** In the suites' order. */
  results: CaseResult[];
  ms: number;
}
