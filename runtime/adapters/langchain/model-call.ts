import type { CallOutcome } from "../../guard/types.ts";
import type { AdapterOptions, Agents } from "../conversation/agents.ts";
import { keyOf } from "../conversation/thread.ts";
import { readMessage } from "../messages/langchain.ts";
import { callsIn } from "../messages/parts.ts";
import type { Wire } from "../messages/types.ts";
import { read } from "./conversation.ts";
import { GuardedModel } from "./guarded-model.ts";

/** Kept in the reply's metadata, so that a checkpoint carries the verdicts to whichever process runs the calls. */
export interface Verdicts {
  turn: string;
  calls: ({ id: string; key: string } & Pick<CallOutcome, "verdict" | "feedback" | "skill" | "reason">)[];
}

export async function askModel(agents: Agents, where: AdapterOptions, request: Wire, handler: Wire): Promise<Wire> {
  const { systemMessage, tools } = request;
  const { conversation, messages, cleanedTools } = read([systemMessage, ...request.messages], tools);
  const { thread, end } = await agents.begin(conversation, where);
  const { prompt } = thread.session;
  const model = new GuardedModel((await request.model._getModelInstance?.()) ?? request.model, thread, cleanedTools);
  const response = await handler({
    ...request,
    model,
    messages: messages.slice(1),
    systemMessage: prompt ? systemMessage.concat(systemMessage.text ? `\n\n${prompt}` : prompt) : systemMessage,
  });

  const reply = response.messages?.[0] ?? response;
  const events = readMessage(reply);
  // Middleware further in can put another model in place of ours.
  if (!model.answered) await thread.review(events);
  const verdicts: Verdicts = { turn: crypto.randomUUID(), calls: [] };
  for (const call of callsIn(events).filter(({ name }) => tools.some((tool: Wire) => tool.name === name))) {
    const { verdict, feedback, skill, reason } = await thread.judge(call);
    verdicts.calls.push({ id: call.id, key: keyOf(call), verdict, feedback, skill, reason });
    agents.pending.set(`${verdicts.turn}${call.id}`, thread);
  }
  if (verdicts.calls.length > 0) reply.response_metadata.harde = verdicts;
  end(events);
  return response;
}
