import { AsyncLocalStorage } from "node:async_hooks";
import type { Approval, CallOutcome, ProposedCall } from "../../guard/types.ts";
import type { AdapterOptions, Agents } from "../conversation/agents.ts";
import type { Thread } from "../conversation/thread.ts";
import type { Whereabouts } from "../conversation/threads.ts";
import { read, readItem } from "../messages/openai-agents.ts";
import { callsIn, copyOf } from "../messages/parts.ts";
import type { Event, Wire } from "../messages/types.ts";
import { asMonitor } from "./monitor.ts";

export interface Judged {
  thread: Thread;
  call: ProposedCall;
  outcome: CallOutcome;
}

/** One call of `Runner.run` under the guard. */
export interface Run {
  agents: Agents;
  options: AdapterOptions & Pick<Whereabouts, "scope">;
  /** By call id. A run shares them with the runs inside it, whose interruptions become its own. */
  approvals: Map<string, Approval>;
  /** The last request and its reply. Input filters and handoffs may cut the next one down. */
  untrimmed?: Event[];
  /** Set on the stand-in that a guarded runner starts its run from. */
  isEntry?: true;
  /** The current agent's. */
  tools: Wire[];
  context?: Wire;
  /** The runner's. */
  config?: Wire;
  /** The calls of the model's last reply, by id. */
  calls: Map<string, Judged>;
  /** Set from when the run goes on from a saved state until the model is asked. */
  saved?: { state: Wire; asked: Set<string>; resumed?: Promise<void> } | undefined;
}

export const runs = new AsyncLocalStorage<Run>();

export function startRun(
  { agents, options, approvals }: Pick<Run, "agents" | "options" | "approvals">,
  state?: Wire,
): Run {
  const asked = new Set<string>(state?.getInterruptions().map(({ rawItem }: Wire) => rawItem.callId));
  return { agents, options, approvals, tools: [], calls: new Map(), saved: state && { state, asked } };
}

/** A saved state's calls run before the model is asked again, so their session comes from the state's history. */
async function resume(run: Run, state: Wire): Promise<void> {
  const { agents, options, tools, context } = run;
  const items: Wire[] = state
    .toJSON()
    .generatedItems.filter(({ type }: Wire) => /^tool_call/.test(type))
    .map(({ rawItem }: Wire) => rawItem);
  // The history may leave out calls that have no result yet.
  const waiting = [...new Map(items.map((item) => [item.callId, item])).values()].filter((item) =>
    /_call$/.test(item.type),
  );
  const history = state.history.filter(({ callId }: Wire) => !waiting.some((item) => item.callId === callId));
  const systemInstructions = await state.currentAgent.getSystemPrompt(context);
  const request = {
    systemInstructions,
    input: copyOf([...history, ...waiting]),
    tools: tools.map((tool) => ({ ...tool })),
  };
  const given = state.currentAgent.model || run.config.model;
  const model = agents.needsModel
    ? asMonitor(typeof given === "object" ? given : await run.config.modelProvider.getModel(given))
    : undefined;
  const thread = await agents.resume(read(request), { ...options, model });
  await judgeAll(run, thread, callsIn(waiting.flatMap(readItem)));
}

/** Judges the calls of one reply, and keeps the verdicts for their tools. */
export async function judgeAll(
  { calls, approvals }: Run,
  thread: Thread,
  proposed: ProposedCall[],
): Promise<CallOutcome[]> {
  const outcomes = await thread.judgeAll(proposed);
  for (const [index, outcome] of outcomes.entries()) {
    const call = proposed[index] as ProposedCall;
    // A tool finds its verdict by the id, so of two calls with one id the stricter stands.
    if ((calls.get(call.id)?.outcome.verdict ?? "allow") !== "allow") continue;
    calls.set(call.id, { thread, call, outcome });
    if (outcome.approval) approvals.set(call.id, outcome.approval);
    else approvals.delete(call.id);
  }
  return outcomes;
}

/** The calls that are about to run. */
export async function judgedCalls(run: Run): Promise<Judged[]> {
  if (run.saved) run.saved.resumed ??= resume(run, run.saved.state);
  await run.saved?.resumed;
  return [...run.calls.values()];
}

export async function judgedCall(run: Run, id: string): Promise<Judged> {
  const judged = (await judgedCalls(run)).find(({ call }) => call.id === id);
  if (!judged) throw new Error(`the guard did not see the model propose the call ${id}, so it may not run`);
  return judged;
}

/** A call that waited gets this far only once it is approved. One that passed by `alwaysApprove` was shown to nobody. */
export async function lastWord(run: Run, { thread, call, outcome }: Judged): Promise<CallOutcome> {
  return outcome.verdict === "ask" && run.saved?.asked.has(call.id) ? thread.judge(call, true) : outcome;
}
