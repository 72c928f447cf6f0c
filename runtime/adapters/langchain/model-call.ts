import type { CallOutcome, ProposedCall } from "../../guard/types.ts";
import type { Agents } from "../conversation/agents.ts";
import { keyOf } from "../conversation/keys.ts";
import type { Whereabouts } from "../conversation/threads.ts";
import { readMessage } from "../messages/langchain.ts";
import { callsIn } from "../messages/parts.ts";
import type { Wire } from "../messages/types.ts";
import { read } from "./conversation.ts";
import { GuardedModel } from "./guarded-model.ts";

/** Kept in the reply's metadata, so that a checkpoint carries the verdicts to whichever process runs the calls. */
export interface Verdicts {
  turn: string;
  calls: ({ id: string; key: string } & Pick<CallOutcome, "verdict" | "feedback" | "skill" | "reason" | "approval">)[];
}

export async function askModel(agents: Agents, where: Whereabouts, request: Wire, handler: Wire): Promise<Wire> {
  const { systemMessage, tools } = request;
  const { conversation, messages, cleanedTools } = read([systemMessage, ...request.messages], tools);
  // Middleware further out may have cut the messages down.
  const whole: Wire[] = request.state.messages;
  const untrimmed =
    whole.at(-1) === request.messages.at(-1) && whole.length === request.messages.length
      ? undefined
      : whole.flatMap(readMessage);
  const { thread, end } = await agents.begin(conversation, { ...where, untrimmed });
  const { prompt } = thread.session;
  const model = new GuardedModel(request.model, thread, cleanedTools);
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
  const calls = callsIn(events).filter(({ name }) => tools.some((tool: Wire) => tool.name === name));
  for (const [index, { verdict, feedback, skill, reason, approval }] of (await thread.judgeAll(calls)).entries()) {
    const call = calls[index] as ProposedCall;
    verdicts.calls.push({ id: call.id, key: keyOf(call), verdict, feedback, skill, reason, approval });
    agents.pending.set(`${verdicts.turn}${call.id}`, thread);
  }
  if (verdicts.calls.length > 0) reply.response_metadata.harde = verdicts;
  end(events);
  return response;
}
