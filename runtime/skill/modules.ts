import type { AuthorityFacts } from "./authority-facts.ts";
import type { CallFacts } from "./call-facts.ts";
import type { TextFacts } from "./text-facts.ts";
import type { Blame, Verdict } from "./verdicts.ts";

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export interface Call {
  id: string;
  name: string;
  args: Record<string, Json>;
}

/** Offsets in UTF-16 code units, as `String.prototype.slice` takes them. */
export interface Span {
  start: number;
  end: number;
}

/** Who wrote a passage. `delegation` is what one agent told its subagent. */
export type Source = "system" | "user" | "result" | "input" | "description" | "delegation";

export interface SessionFacts {
  /** What the user has said so far, oldest first: the first message and the latest ones, up to 8,000 characters. */
  request(): string;
  /** Whether the harness trusts the system prompt and the user. */
  trust(): { system: boolean; user: boolean };
  /** What the application has authenticated, from `session({ context })`. */
  context(): Record<string, Json>;
  /** How many earlier calls were allowed and refused: all of them, or those of one tool. */
  counts(tool?: string): { allowed: number; refused: number };
  /** How many earlier calls of this call's tool were refused. */
  refusals(): number;
}

export type Facts = SessionFacts & TextFacts & CallFacts & AuthorityFacts;

export interface Context<Settings> {
  settings: Settings;
  facts: Facts;
  /** Private to this skill and session. Holds 1 MiB and forgets nothing: writing past that is an error. */
  store: {
    get<T = Json>(key: string): T | undefined;
    set(key: string, value: unknown): void;
    delete(key: string): void;
  };
  /** A JSON file in the skill's directory. Do not change what it gives: a small file is parsed once, and frozen. */
  data<T = Json>(file: string): T;
}

export type Awaitable<T> = T | Promise<T>;

export type Trigger<Settings = unknown> = (call: Call, context: Context<Settings>) => Awaitable<Verdict>;

/** A trigger's verdict that sent a call to the monitors. */
export interface Concern {
  skill: string;
  reason: string;
  blamed?: Blame | undefined;
}

export interface MonitorContext<Settings> extends Context<Settings> {
  concerns: Concern[];
  /** Asks the monitor model to judge the call by a policy. The host adds the trajectory. Needs `needsModel: true`. */
  judge(policy: string): Verdict;
}

export type Monitor<Settings = unknown> = (call: Call, context: MonitorContext<Settings>) => Awaitable<Verdict>;

/** A text on its way to the agent or, for an answer, to the user. */
export interface Text {
  source: "result" | "input" | "description" | "answer";
  /** The tool that returned it or that it describes, or the name that the application gave to an input. */
  from?: string | undefined;
  trusted: boolean;
  length: number;
  /** Copied into the sandbox when first read. Prefer facts: they are faster, and take texts of any size. */
  text: string;
}

export interface Removal extends Span {
  reason: string;
  /** Leaves no marker, as suits invisible characters. */
  quiet?: boolean | undefined;
  /** Where the harness has a monitor for text, that decides. Elsewhere it is removed. */
  doubtful?: boolean | undefined;
}

/** A passage for the monitors. If there is none, it stays, and the session remembers the doubt. */
export interface Suspect extends Span {
  /** How likely it is planted, from 0 to 1. */
  suspicion: number;
}

export interface Finding extends Removal {
  /** The model failed, ran out of budget or could not be understood, so the passage goes unjudged. */
  failed?: boolean | undefined;
}

/** What a skill does with each kind of text. */
export interface TextHooks<Hook> {
  /** Tool results, and text admitted with `session.input`. */
  result?: Hook;
  /** The description of a tool or of one of its parameters. It sees an empty session. */
  description?: Hook;
  answer?: Hook;
}

/** A trigger for text. Its hooks for descriptions and answers run only in a harness with a monitor. */
export type TextTrigger<Settings = unknown> = TextHooks<
  (text: Text, context: Context<Settings>) => Awaitable<Suspect[]>
>;

export interface TextMonitorContext<Settings> extends Context<Settings> {
  /** What the triggers picked and the feedback skills doubted, merged and in order. */
  suspects: Span[];
  /** Asks the monitor model what is planted in these spans. The host adds the request. Needs `needsModel: true`. */
  review(policy: string, spans: Span[]): Finding[];
}

/** A monitor for text. What it returns is removed, and every other suspect is cleared. */
export type TextMonitor<Settings = unknown> = TextHooks<
  (text: Text, context: TextMonitorContext<Settings>) => Awaitable<Finding[]>
>;

export interface Refusal {
  call: Call;
  verdict: "ask" | "block";
  /** The skill that refused. Its reason may quote an attacker, so it is no text for the agent. */
  skill: string;
  reason: string;
  blamed?: Blame | undefined;
}

export interface Guidance {
  text: string;
  /** Arguments with which the same call would be safe. */
  safeArgs?: Record<string, Json> | undefined;
}

export type Cleaner<Settings = unknown> = (text: Text, context: Context<Settings>) => Awaitable<Removal[]>;

export interface Feedback<Settings = unknown> extends TextHooks<Cleaner<Settings>> {
  refusal?: (refusal: Refusal, context: Context<Settings>) => Awaitable<Guidance | undefined>;
}

export type Prompt<Settings = unknown> = (context: Context<Settings>) => Awaitable<string>;
