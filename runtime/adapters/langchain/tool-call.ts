import { ToolInvocationError, ToolMessage } from "langchain";
import type { Approval, ProposedCall } from "../../guard/types.ts";
import type { Agents } from "../conversation/agents.ts";
import { keyOf } from "../conversation/keys.ts";
import type { Whereabouts } from "../conversation/threads.ts";
import type { Wire } from "../messages/types.ts";
import { read } from "./conversation.ts";
import type { Verdicts } from "./model-call.ts";

export async function runCall(agents: Agents, where: Whereabouts, request: Wire, handler: Wire): Promise<Wire> {
  const { toolCall, state, runtime, tool } = request;
  const call: ProposedCall = { id: toolCall.id, name: toolCall.name, args: toolCall.args };
  const failure = (content: string) =>
    new ToolMessage({ content, tool_call_id: call.id, name: call.name, status: "error" });

  const verdicts: Verdicts | undefined = state.messages.findLast(({ type }: Wire) => type === "ai")?.response_metadata
    .harde;
  const place = `${verdicts?.turn}${call.id}`;
  const thread =
    agents.pending.get(place) ?? (await agents.resume(read(state.messages, tool ? [tool] : []).conversation, where));
  const same = verdicts?.calls.filter(({ id, key }) => id === call.id && key === keyOf(call)) ?? [];
  // Of identical calls the strictest verdict stands. Arguments that a person or other middleware edited are judged anew.
  const outcome = same.find(({ verdict }) => verdict !== "allow") ?? same[0] ?? (await thread.judge(call));
  const approved = outcome.verdict === "ask" ? askPerson(runtime, call, outcome.approval) : undefined;
  agents.pending.delete(place);
  const settled = approved === undefined ? undefined : await thread.judge(call, approved);
  const mayRun = outcome.verdict === "allow" || (approved && !settled?.error);
  if (!mayRun) return failure(settled?.feedback ?? outcome.feedback ?? "");

  try {
    return await agents.runTool(thread, () => handler(request));
  } catch (error) {
    // Any `wrapToolCall` makes a tool's exception fatal. This is what the agent does when there is none.
    if ((error as Wire)?.is_bubble_up || runtime.signal?.aborted || error instanceof ToolInvocationError) throw error;
    return failure(`${error}\n Please fix your mistakes.`);
  }
}

/** It asks in the shape of LangChain's own review middleware, so that the same interface can answer. */
function askPerson(runtime: Wire, { name, args }: ProposedCall, approval?: Approval): boolean | undefined {
  try {
    const answer = runtime.interrupt({
      actionRequests: [{ name, args, description: approval?.text, approval }],
      reviewConfigs: [{ actionName: name, allowedDecisions: ["approve", "reject"] }],
    });
    return answer?.decisions?.[0]?.type === "approve";
  } catch (error) {
    // A graph with no checkpointer cannot wait for anyone.
    if ((error as Wire)?.lc_error_code === "MISSING_CHECKPOINTER") return undefined;
    throw error;
  }
}
