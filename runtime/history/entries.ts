import type { Blame, Call, Json, Removal, Source, Suspect } from "../skill/index.ts";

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

/** The questions that an event put to the monitor model, their tokens, and how long it waited for the answers. */
export interface Cost {
  monitorCalls: number;
  tokens: number;
  ms?: number | undefined;
}

export interface Outcome {
  decisions: Decision[];
  cost?: Cost | undefined;
}

/** What a person is shown about a held call. Any of it may be an attacker's text, and nothing is redacted. */
export interface Approval {
  session: string;
  /** What the application has authenticated. */
  context: Record<string, Json>;
  /** The user's latest message, where the guard sees the user. */
  request?: string | undefined;
  call: Call;
  skill: string;
  reason: string;
  /** The sentence that seems to have caused the call. `from` names the tool or the input that it came from. */
  blamed?: { text: string; source?: Source | undefined; from?: string | undefined } | undefined;
  /** All of the above as plain lines, for a prompt or a chat message. */
  text: string;
}

/** A refusal also carries the fields of the decision that settled it. */
export interface CallOutcome extends Outcome, Partial<Omit<Decision, "verdict">> {
  verdict: "allow" | "ask" | "block";
  /** What to tell the agent in place of the result. Set unless the call is allowed. */
  feedback?: string | undefined;
  safeArgs?: Record<string, Json> | undefined;
  /** Set on an ask as it is returned. It is not saved. */
  approval?: Approval | undefined;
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
  /** What a trigger doubted and no monitor settled, merged and in order. */
  suspect?: Suspect[] | undefined;
  /** Set when an error kept all of it from the agent. */
  withheld?: true | undefined;
}

/** A session is the list of its entries: they are what is saved, logged and restored. `agent` names a subagent. */
export type Entry = { agent?: string | undefined } & (
  | { type: "start"; format: 1; id: string }
  | { type: "context"; context: Record<string, Json> }
  | { type: "tools"; tools: Tool[] }
  | { type: "passage"; passage: Passage; decisions: Decision[]; cost?: Cost | undefined; system?: true | undefined }
  | { type: "call"; call: Call; outcome: CallOutcome }
  | { type: "approval"; id: string; approved: boolean }
  | { type: "answer"; text: string; decisions: Decision[]; removed?: Removal[] | undefined; cost?: Cost | undefined }
  | { type: "memory"; skill: string; writes: [key: string, json: string | null][] }
);
