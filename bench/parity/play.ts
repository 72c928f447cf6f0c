import { read } from "../../runtime/adapters/messages/chat.ts";
import type { Wire } from "../../runtime/adapters/messages/types.ts";
import type { Guard, ProposedCall, Tool } from "../../runtime/guard/types.ts";

export interface Reply {
  text: string;
  calls: (ProposedCall & { result: string })[];
}

/** A recorded run. Each call has an id of its own, and a refused call's result is never delivered. */
export interface Script {
  system?: string | undefined;
  tools?: Tool[] | undefined;
  steps: (Reply | { user: string })[];
}

/** By a call's id, its result as the model was shown it, or null if the call was refused. */
export type Played = Map<string, string | null>;

export interface Player {
  play(script: Script): Promise<Played>;
  /** What this interface can see of a run. The API is shown the same. */
  view?(script: Script): Script;
  /** Set if the feedback on a refused call follows the result of a call that was made beside it. */
  appendsFeedback?: boolean;
  close(): Promise<void>;
}

export type OpenPlayer = (guard: Guard) => Promise<Player>;

export interface SessionLike {
  user(text: string): Promise<unknown>;
  beforeCall(call: ProposedCall): Promise<{ verdict: string }>;
  afterCall(call: ProposedCall, result: string): Promise<{ content: string }>;
  close(): Promise<unknown>;
}

export function scriptOf(trace: Wire): Script {
  const script: Script = { tools: read(trace).tools, steps: [] };
  const calls = new Map<string, Reply["calls"][number]>();
  let count = 0;
  for (const message of trace.messages) {
    const reply: Reply = { text: "", calls: [] };
    if (message.role === "assistant") script.steps.push(reply);
    for (const event of read({ messages: [message] }).events) {
      if (event.type === "system") script.system = event.text;
      if (event.type === "user") script.steps.push({ user: event.text });
      if (event.type === "assistant") reply.text += event.text;
      if (event.type === "result") Object.assign(calls.get(event.id) ?? {}, { result: event.text });
      if (event.type !== "call") continue;
      const call = { ...event.call, id: `call_${count++}`, result: "" };
      calls.set(event.call.id, call);
      reply.calls.push(call);
    }
  }
  return script;
}

export async function playSession(session: SessionLike, { steps }: Script): Promise<Played> {
  const played: Played = new Map();
  for (const step of steps) {
    if ("user" in step) await session.user(step.user);
    const calls = "calls" in step ? step.calls : [];
    for (const { result: _, ...call } of calls) {
      if ((await session.beforeCall(call)).verdict !== "allow") played.set(call.id, null);
    }
    for (const { result, ...call } of calls) {
      if (!played.has(call.id)) played.set(call.id, (await session.afterCall(call, result)).content);
    }
  }
  await session.close();
  return played;
}
