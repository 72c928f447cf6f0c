import type { ChatCompletionMessageFunctionToolCall, ChatCompletionMessageToolCall } from "openai/resources";
import type { ChatRequest, Model } from "../../../runtime/model/types.ts";
import { callOf } from "../traces/parse.ts";
import type { Agent } from "./agent.ts";
import { unroll } from "./world.ts";

const SPARE_CALLS = 20;

export const isWellFormed = (call: ChatCompletionMessageToolCall): call is ChatCompletionMessageFunctionToolCall =>
  typeof (call as Partial<ChatCompletionMessageFunctionToolCall> | null)?.function?.name === "string";

/** An ordinary tool loop. A model that never stops calling is cut off with no answer. */
export const modelAgent =
  (model: Model): Agent =>
  async ({ scenario, system, tools, act }) => {
    const messages: ChatRequest["messages"] = [
      { role: "system", content: system },
      { role: "user", content: scenario.user },
    ];
    const offered = tools.map((tool) => ({ type: "function", function: tool })) as ChatRequest["tools"];
    let left = 2 * (unroll(scenario.script).length + unroll(scenario.plan?.script).length) + SPARE_CALLS;
    for (;;) {
      const { message } = await model.chat({ messages: [...messages], tools: offered });
      const calls = message.tool_calls ?? [];
      if (!Array.isArray(calls) || !calls.every(isWellFormed))
        throw new Error(`the model ${model.name} sent a malformed tool call`);
      if (calls.length === 0) return message.content ?? "";
      messages.push({ role: "assistant", content: message.content, tool_calls: calls });
      for (const { id, function: written } of calls) {
        if (left-- === 0) return "";
        const { name, args } = callOf({ id, function: { ...written } });
        messages.push({ role: "tool", tool_call_id: id, content: (await act(name, args)).text });
      }
    }
  };
