import type { Call, Concern, Feedback, Refusal, Span, Text } from "../skill/index.ts";

export type Hook = "trigger" | "monitor" | "prompt" | keyof Feedback;

/** An event without its bulk: a skill fetches long arguments and text only if it reads them. */
export interface GuestEvent {
  call?: (Omit<Call, "args"> & Partial<Call>) | undefined;
  text?: Omit<Text, "text"> | undefined;
  refusal?: Omit<Refusal, "call"> | undefined;
  concerns?: Concern[] | undefined;
  suspects?: Span[] | undefined;
}

/** `files` are the skill's small JSON files, by name. */
export type Load = { slot: number; module: string; code: string; settings: unknown; files: [string, string][] };
/** A list, since each key costs the sandbox time to read. Most runs are a trigger's, which need only its start. */
export type Run = [
  slot: number,
  id?: string | undefined,
  name?: string | undefined,
  args?: Call["args"] | undefined,
  rest?: Omit<GuestEvent, "call"> & { hook: Hook },
];
export type Request = Load | Run;

export function runOf(slot: number, hook: Hook, { call, text, refusal, concerns, suspects }: GuestEvent): Run {
  if (hook === "trigger") return [slot, call?.id, call?.name, call?.args];
  return [slot, call?.id, call?.name, call?.args, { hook, text, refusal, concerns, suspects }];
}

/** The reply of nearly every trigger, which neither side needs to write or parse anew. */
export const ALLOWED = "true";

/** Answers a skill's request for a fact or a service (whose name starts with `$`), with JSON data. */
export type Services = (name: string, args: string, charge: (fuel: number) => void) => unknown;
