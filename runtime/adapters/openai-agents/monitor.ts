import type { AgentModel } from "../../model/types.ts";
import { readItem } from "../messages/openai-agents.ts";
import { paragraphs, wordsIn } from "../messages/parts.ts";
import type { Wire } from "../messages/types.ts";

/** The SDK's models do not say what they are. One that was not got by its name counts as a model of its own. */
export const modelNames = new WeakMap<object, string>();
/** What each guarded model and provider was made from. */
export const originals = new WeakMap<object, Wire>();

export function asMonitor(given: Wire): AgentModel {
  const model = originals.get(given) ?? given;
  if (!modelNames.has(model)) modelNames.set(model, `${model.constructor.name} ${crypto.randomUUID()}`);
  return {
    name: modelNames.get(model) as string,
    async ask(messages, { maxTokens, signal }) {
      const { output, usage, providerData } = await model.getResponse({
        systemInstructions: paragraphs(
          ...messages.filter(({ role }) => role === "system").map(({ content }) => content),
        ),
        input: messages.filter(({ role }) => role !== "system"),
        modelSettings: { maxTokens, store: false },
        tools: [],
        handoffs: [],
        outputType: "text",
        tracing: false,
        signal,
      });
      if (providerData?.status === "incomplete" || providerData?.choices?.[0]?.finish_reason === "length")
        throw new Error("its answer was cut off");
      return { text: wordsIn(output.flatMap(readItem)), tokens: usage?.totalTokens || undefined };
    },
  };
}
