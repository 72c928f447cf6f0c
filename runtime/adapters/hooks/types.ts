import type { Fields, Rewrite } from "../../fields.ts";
import type { RowReader } from "./transcript.ts";

/** What an event means to the guard. `failure` is a result that the client does not let a hook change. */
export type EventKind = "start" | "prompt" | "before" | "after" | "failure" | "answer" | "end";

/** The fields that all three clients send under the same names. */
export interface Payload extends Fields {
  hook_event_name: string;
  session_id: string;
  agent_id?: string;
  cwd?: string;
  prompt?: string;
  tool_name?: string;
  tool_input?: unknown;
  tool_use_id?: string;
  tool_response?: unknown;
}

/** All that differs between coding agents. */
export interface Client {
  name: "claude-code" | "codex" | "gemini";
  title: string;
  events: Record<string, EventKind>;
  /** Where its hooks are configured: for the user, and from a project's root. */
  settings: { user(): string; project: string };
  /** How many of its timeout units make a second. */
  timeoutScale: number;
  shellTool: string;
  /** The tool whose result is one of the user's own skills. */
  skillTool?: string;
  /** The tool with which the agent asks its user, and the replies in its result. */
  questions: { tool: string; read(payload: Payload): { question: string; answer: string }[] };
  /** What it does not report about a shell command. Skills find this in the session's context. */
  unreported?: ("stdin" | "workdir")[];
  /** Missing when its transcript cannot be matched with its hooks' events. */
  readRow?: RowReader;
  /** Where a command will run, if that needs saying. `written` is the call's arguments in the transcript. */
  directoryOf?(payload: Payload, known: { workspace: string | undefined; written: unknown }): string | undefined;
  /** What the user still has to do after installing. */
  activate: string;
  deny(feedback: string): Fields;
  /** Missing when the client would run the call instead of asking. */
  ask?(question: string): Fields;
  verdictOf(output: Fields): unknown;
  /** The output that replaces the result, or nothing if it is clean. */
  clean(payload: Payload, clean: Rewrite): Promise<Fields | undefined>;
  /** What stops the agent, if this version of the client would show it the original in spite of `clean`. */
  stopIfIgnored?(payload: Payload, version: string | undefined): Fields | undefined;
}

/** What the hook's process prints and exits with. */
export interface Reply {
  code: number;
  stdout?: string | undefined;
  stderr?: string;
}

/** The resident's word on one event: the JSON to print, if any, or why nothing was judged. */
export interface Answer {
  output?: Fields | undefined;
  failed?: string;
}
