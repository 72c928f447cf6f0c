import type { Call, Concern, Feedback, Refusal, Text } from "../skill/index.ts";

export type Hook = "trigger" | "monitor" | "prompt" | keyof Feedback;

/** An event without its bulk: a skill fetches long arguments and text only if it reads them. */
export interface GuestEvent {
  call?: (Omit<Call, "args"> & Partial<Call>) | undefined;
  text?: Omit<Text, "text"> | undefined;
  refusal?: Omit<Refusal, "call"> | undefined;
  concerns?: Concern[] | undefined;
}

export type Load = { slot: number; module: string; code: string; settings: unknown };
/** A list, since each key costs the sandbox time to read. */
export type Run = [slot: number, hook: Hook, event: GuestEvent];
export type Request = Load | Run;

/** Answers a skill's request for a fact or a service (whose name starts with `$`), as JSON. */
export type Services = (name: string, args: string, charge: (fuel: number) => void) => string | undefined;
