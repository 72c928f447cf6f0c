import { gateway } from "ai";
import type { AgentModel } from "../../model/types.ts";
import type { Wire } from "../messages/types.ts";
import { originals } from "./setup.ts";

/** The unguarded model behind a name, a model or a guarded model. */
export const plainModel = (given: Wire): Wire =>
  typeof given === "string"
    ? (globalThis.AI_SDK_DEFAULT_PROVIDER ?? gateway).languageModel(given)
    : (originals.get(given) ?? given);

export const asMonitor = (model: Wire): AgentModel => ({
  name: `${model.provider}/${model.modelId}`,
  async ask(messages, { maxTokens, signal }) {
    const prompt = messages.map(({ role, content: text }) => ({
      role,
      content: role === "system" ? text : [{ type: "text", text }],
    }));
    const { content, finishReason, usage } = await model.doGenerate({
      prompt,
      maxOutputTokens: maxTokens,
      abortSignal: signal,
    });
    if ((finishReason?.unified ?? finishReason) === "length") throw new Error("its answer was cut off");
    return {
      text: content.map((part: Wire) => (part.type === "text" ? part.text : "")).join(""),
      tokens: usage?.totalTokens ?? (usage?.inputTokens?.total + usage?.outputTokens?.total || undefined),
    };
  },
});
