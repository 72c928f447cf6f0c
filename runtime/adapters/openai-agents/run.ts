import { AsyncLocalStorage } from "node:async_hooks";
import type { CallOutcome, ProposedCall } from "../../guard/types.ts";
import type { AdapterOptions, Agents } from "../conversation/agents.ts";
import type { Thread } from "../conversation/thread.ts";
import { read } from "../messages/openai-agents.ts";
import { callsIn, copyOf } from "../messages/parts.ts";
import type { Wire } from "../messages/types.ts";

export interface Judged {
  thread: Thread;
  call: ProposedCall;
  outcome: CallOutcome;
}

/** One call of `Runner.run` under the guard. */
export interface Run {
  agents: Agents;
  options: AdapterOptions;
  /** The current agent's. */
  tools: Wire[];
  /** The calls of the model's last reply, by id. */
  calls: Map<string, Judged>;
  /** Set from when the run goes on from a saved state until the model is asked. */
  saved?: { state: Wire; asked: Set<string>; thread?: Promise<Thread> } | undefined;
}

export const runs = new AsyncLocalStorage<Run>();

export function startRun(agents: Agents, options: AdapterOptions, state?: Wire): Run {
  const asked = new Set<string>(state?.getInterruptions().map(({ rawItem }: Wire) => rawItem.callId));
  return { agents, options, tools: [], calls: new Map(), saved: state && { state, asked } };
}

/** A saved call runs before the model is asked again, so its session comes from the state's history. */
export async function judgedCall(run: Run, id: string, context: Wire): Promise<Judged> {
  const { saved, calls } = run;
  if (saved && !calls.has(id)) {
    const { history: input, currentAgent: agent } = saved.state;
    const resume = async () => {
      const request = { systemInstructions: await agent.getSystemPrompt(context), input: copyOf(input) };
      return run.agents.resume(read({ ...request, tools: run.tools.map((tool) => ({ ...tool })) }), run.options);
    };
    saved.thread ??= resume();
    const thread = await saved.thread;
    const call = callsIn(read({ input }).events).findLast((proposed) => proposed.id === id);
    if (call) calls.set(id, { thread, call, outcome: await thread.judge(call) });
  }
  const judged = calls.get(id);
  if (!judged) throw new Error(`the guard did not see the model propose the call ${id}, so it may not run`);
  return judged;
}
