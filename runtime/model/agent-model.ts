import { hash } from "node:crypto";
import { HardeError, messageOf } from "../errors.ts";
import type { AnswerCache } from "./answer-cache.ts";
import { DEFAULTS, estimatedTokens } from "./defaults.ts";
import type { AgentModel, ChatReply, ChatRequest, Model } from "./types.ts";

async function ask(model: AgentModel, { messages, maxTokens = 2048 }: ChatRequest): Promise<ChatReply> {
  const { timeoutMs = DEFAULTS.timeoutMs } = model;
  const stop = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  // A function that ignores the signal must not hold the session for ever.
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      reject(new Error("it timed out"));
      stop.abort();
    }, timeoutMs);
  });
  try {
    const asked = model.ask(messages as Parameters<AgentModel["ask"]>[0], { maxTokens, signal: stop.signal });
    const { text, tokens } = await Promise.race([asked, late]);
    const message = { role: "assistant" as const, content: text, refusal: null };
    return { message, tokens: tokens || estimatedTokens([messages, text]) };
  } catch (error) {
    const message = `the model ${model.name} failed: ${messageOf(error).slice(0, 500)}`;
    throw new HardeError({ code: "model-failed", message });
  } finally {
    clearTimeout(timer);
  }
}

/** The agent's own model, as a monitor. Sessions that share `cached` share answers by the model's name. */
export function monitorFrom(model: AgentModel, cached: AnswerCache): Model {
  if (typeof model?.name !== "string" || typeof model.ask !== "function")
    throw new HardeError({ code: "bad-input", message: "a session's model needs a name and a function `ask`" });
  return {
    name: model.name,
    contextTokens: model.contextTokens ?? DEFAULTS.contextTokens,
    chat: (request) =>
      cached(hash("sha256", JSON.stringify([model.name, request.messages])), request, () => ask(model, request)),
  };
}
