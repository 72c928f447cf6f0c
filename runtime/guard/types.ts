import type { KnownFacts, Scene } from "../engine/index.ts";
import type {
  Approval,
  CallOutcome,
  Decision,
  Entry,
  Outcome,
  Passage,
  TextOutcome,
  Tool,
} from "../history/entries.ts";
import type { History } from "../history/history.ts";
import type { Harness, Library } from "../library/types.ts";
import type { AgentModel, Model } from "../model/types.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Call, Json } from "../skill/index.ts";

export type { Approval, CallOutcome, Decision, Entry, Outcome, Passage, TextOutcome, Tool };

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
  /**
   * For a store that processes use at the same time. Runs `event` while no other runs in this session, and gives it
   * the entries after the first `known`. If it cannot, a call is blocked and any other event throws, to be sent again.
   */
  exclusively?<T>(id: string, known: number, event: (news: Entry[]) => Promise<T>): Promise<T>;
}

export interface SessionOptions {
  /** With a store, a known id continues that session. */
  id?: string | undefined;
  system?: string | undefined;
  tools?: Tool[] | undefined;
  /** What the application has authenticated, such as a customer id. */
  context?: Record<string, Json> | undefined;
  /** The monitor model, for a guard that was opened with `model: "agent"`. */
  model?: AgentModel | undefined;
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
  /** The library's packs, whose rules for secrets a streamed answer is held back by. */
  readonly packs: Library["packs"];
  /** About how much it holds, together with its parent and subagents. */
  readonly characters: number;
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
  /** Replaces the model that the session was opened with, for its subagents too. */
  useModel(model: AgentModel): void;
  /** A subagent's session. It is saved with its parent; the same id gives the same subagent. */
  child(options?: Omit<SessionOptions, "context" | "model">): Promise<Session>;
  save(): Promise<SavedSession>;
  close(): Promise<void>;
}

export interface Guard {
  /** The harness that a new session would run. */
  readonly harness: Harness;
  /** Whether it has a store, through which other processes may continue its sessions. */
  readonly hasStore: boolean;
  /** Whether each session must be given a `model`. */
  readonly needsModel: boolean;
  session(options?: SessionOptions): Promise<Session>;
  restore(saved: SavedSession, options?: Pick<SessionOptions, "model">): Promise<Session>;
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

export interface LogEvent {
  session: string;
  harness: string;
  release: string;
  entry: Entry;
  history: History;
  /** The library's packs, whose rules for secrets the log follows. */
  packs: Library["packs"];
}

/** What has been worked out about one event. */
export interface EventNotes extends KnownFacts {
  /** By the skill's digest and settings. */
  replies: Map<string, unknown>;
}

export interface GuardOptions {
  library: Library | LibraryFeed;
  harness?: string | undefined;
  /** With `agent`, each session brings its own. */
  model?: Model | "agent" | undefined;
  /** In shadow every decision is made and logged, and none is enforced. */
  mode?: "enforce" | "shadow" | undefined;
  approve?: ((call: Call, outcome: CallOutcome) => boolean | Promise<boolean>) | undefined;
  /** With `false`, a yes in the conversation lets no held call through: only `approve` and `resolve` do. */
  userApproves?: boolean | undefined;
  store?: SessionStore | undefined;
  /** Whether large sessions are analysed on worker threads, which use neither `sandbox` nor `notes`. */
  threads?: boolean | undefined;
  /** Whether `observe` writes the log, for which the secrets in large entries are then found on a worker. */
  logged?: boolean | undefined;
  /** In place of the one that all guards on this thread share. */
  sandbox?: Sandbox | undefined;
  /** For replays: gives the same notes for the same event after the same history, so that no work is done twice. */
  notes?: ((scene: Scene) => EventNotes | undefined) | undefined;
  /** Sees each new entry, unredacted. */
  observe?: ((event: LogEvent) => void) | undefined;
  /** Names the override that puts this skill in shadow for this tool, if one is in force. */
  override?: ((skill: string, tool: string) => string | undefined) | undefined;
}
