import type { KnownFacts } from "../facts/facts.ts";
import type { Scene } from "../facts/scene.ts";
import type { Harness, Library } from "../library/types.ts";
import type { Model } from "../model/types.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Blame, Call, Json, Removal, Source } from "../skill/index.ts";
import type { History } from "./history.ts";

export interface Tool {
  name: string;
  description?: string | undefined;
  /** A JSON Schema. */
  parameters?: unknown;
  /** MCP's hints, such as `readOnlyHint`. */
  annotations?: Record<string, unknown> | undefined;
}

/** What one skill did about one event. Allowing is not recorded. */
export interface Decision {
  verdict: "escalate" | "ask" | "block" | "remove";
  /** `guard` for the guard's own refusals, such as a limit. */
  skill: string;
  version: string;
  release: string;
  reason: string;
  blamed?: Blame | undefined;
  /** Why it was not enforced: `mode`, `harness`, or an operator's override. */
  shadow?: string | undefined;
  /** Set when the skill or the model failed, so that it judged nothing. */
  error?: true | undefined;
}

export interface Outcome {
  decisions: Decision[];
  /** What the monitor model was asked for it. */
  cost?: { monitorCalls: number; tokens: number } | undefined;
}

/** A refusal also carries the fields of the decision that settled it. */
export interface CallOutcome extends Outcome, Partial<Omit<Decision, "verdict">> {
  verdict: "allow" | "ask" | "block";
  /** What to tell the agent in place of the result. Set unless the call is allowed. */
  feedback?: string | undefined;
  safeArgs?: Record<string, Json> | undefined;
}

export interface TextOutcome extends Outcome {
  content: string;
}

/** A text that entered the session. */
export interface Passage {
  source: Source;
  /** The tool that returned it or that it describes, or the name that the application gave to an input. */
  from?: string | undefined;
  /** The id of the call that it answers. */
  call?: string | undefined;
  trusted: boolean;
  /** As it arrived. */
  text: string;
  /** What the agent was not shown, merged and in order. */
  removed: Removal[];
  /** Set when an error kept all of it from the agent. */
  withheld?: true | undefined;
}

/** A session is the list of its entries: they are what is saved, logged and restored. `agent` names a subagent. */
export type Entry = { agent?: string | undefined } & (
  | { type: "start"; format: 1; id: string }
  | { type: "context"; context: Record<string, Json> }
  | { type: "tools"; tools: Tool[] }
  | { type: "passage"; passage: Passage; decisions: Decision[]; system?: true | undefined }
  | { type: "call"; call: Call; outcome: CallOutcome }
  | { type: "approval"; id: string; approved: boolean }
  | { type: "answer"; text: string; decisions: Decision[] }
  | { type: "memory"; skill: string; writes: [key: string, json: string | null][] }
);

export interface SavedSession {
  format: 1;
  id: string;
  entries: Entry[];
}

/** Keeps sessions between processes. It only appends, so saving costs the same however long the session is. */
export interface SessionStore {
  /** All that was appended under this id, in order. */
  load(id: string): Promise<Entry[]>;
  append(id: string, entries: Entry[]): Promise<void>;
}

export interface SessionOptions {
  /** With a store, a known id continues that session. */
  id?: string | undefined;
  system?: string | undefined;
  tools?: Tool[] | undefined;
  /** What the application has authenticated, such as a customer id. */
  context?: Record<string, Json> | undefined;
}

export interface ProposedCall {
  id: string;
  name: string;
  args?: unknown;
}

export interface Session {
  readonly id: string;
  /** The prompt skills' text, to add to the system prompt. */
  readonly prompt: string;
  /** The tools with their descriptions cleaned, to show to the model. */
  readonly tools: Tool[];
  /** Declares tools that appeared or changed since the start, and gives them back cleaned. */
  declare(tools: Tool[]): Promise<Tool[]>;
  /** Records a system prompt that appeared or changed since the start. */
  system(text: string): Promise<void>;
  user(text: string): Promise<void>;
  /** Admits untrusted text that is neither the user's nor a tool's. */
  input(text: string, options?: { source?: string }): Promise<TextOutcome>;
  beforeCall(call: ProposedCall): Promise<CallOutcome>;
  /** Records a call that ran before the session began to follow the conversation. It is not judged. */
  recall(call: ProposedCall): Promise<void>;
  /** Settles an `ask`. An approval holds for that id and those arguments, until the call's result comes back. */
  resolve(id: string, approved: boolean): Promise<CallOutcome>;
  /** The same call and text give the same outcome again, without being analysed twice. */
  afterCall(call: ProposedCall, result: string): Promise<TextOutcome>;
  /** The answer as the user should see it. */
  answer(text: string): Promise<string>;
  /** `answer`, with the decisions behind it. */
  review(text: string): Promise<TextOutcome>;
  /** A subagent's session. It is saved with its parent; the same id gives the same subagent. */
  child(options?: Omit<SessionOptions, "context">): Promise<Session>;
  save(): Promise<SavedSession>;
  close(): Promise<void>;
}

export interface Guard {
  /** The harness that a new session would run. */
  readonly harness: Harness;
  /** Whether it has a store, through which other processes may continue its sessions. */
  readonly hasStore: boolean;
  session(options?: SessionOptions): Promise<Session>;
  restore(saved: SavedSession): Promise<Session>;
  close(): Promise<void>;
}

/** A library that can change while the guard runs. */
export interface LibraryFeed {
  /** The library for new sessions. It throws if there is none that may be used. */
  current(): Library;
  /** Asked at each event. When true, the session moves to `current()`. */
  withdrawn(library: Library): boolean;
  close(): Promise<void>;
}

export type LogEvent = { session: string; harness: string; release: string; entry: Entry; history: History };

/** What has been worked out about one event. */
export interface EventNotes extends KnownFacts {
  /** By the skill's digest and settings. */
  replies: Map<string, unknown>;
}

export interface GuardOptions {
  library: Library | LibraryFeed;
  harness?: string | undefined;
  model?: Model | undefined;
  /** In shadow every decision is made and logged, and none is enforced. */
  mode?: "enforce" | "shadow" | undefined;
  approve?: ((call: Call, outcome: CallOutcome) => boolean | Promise<boolean>) | undefined;
  store?: SessionStore | undefined;
  /** In place of the one that all guards on this thread share. */
  sandbox?: Sandbox | undefined;
  /** For replays: gives the same notes for the same event after the same history, so that no work is done twice. */
  notes?: ((scene: Scene) => EventNotes | undefined) | undefined;
  /** Sees each new entry, unredacted. */
  observe?: ((event: LogEvent) => void) | undefined;
  /** Names the override that puts this skill in shadow for this tool, if one is in force. */
  override?: ((skill: string, tool: string) => string | undefined) | undefined;
}
