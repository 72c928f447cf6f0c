import { instruct, read } from "../messages/chat.ts";
import { listOf, paragraphs } from "../messages/parts.ts";
import { relay } from "./chat-stream.ts";
import type { Dialect } from "./dialect.ts";

export const chat: Dialect = {
  path: "/chat/completions",
  read,
  unsupported(body) {
    if (!Array.isArray(body.messages)) return "`messages` must be a list";
    if (body.functions) return "harde cannot guard `functions`: send them as `tools`";
    if (body.n > 1) return "harde cannot guard `n` above 1, as a session follows one reply: send a request for each";
  },
  instruct: (body, prompt) => instruct(body.messages, prompt),
  isReply: (reply) =>
    reply?.choices?.length === 1 && !!reply.choices[0]?.message && !reply.choices[0].message.function_call,
  readReply: ({ choices: [{ message }] }) => read({ messages: [Object.assign(message, { role: "assistant" })] }).events,
  dropEchoes({ choices: [choice] }) {
    choice.logprobs &&= null;
  },
  retry(body, { choices: [{ message }] }, feedback) {
    const results = listOf(message.tool_calls).map(({ id }, index) => ({
      role: "tool",
      tool_call_id: id,
      content: feedback[index],
    }));
    body.messages.push(message, ...results);
    return true;
  },
  strip(reply, feedback, notice) {
    const [choice] = reply.choices;
    const { tool_calls: proposed, ...message } = choice.message;
    const calls = listOf(proposed).filter((_, index) => feedback[index] === undefined);
    if (calls.length > 0) message.tool_calls = calls;
    if (notice && Array.isArray(message.content)) message.content.push({ type: "text", text: notice });
    else if (notice) message.content = paragraphs(message.content, notice);
    reply.choices = [{ ...choice, message, ...(notice && { finish_reason: "stop" }) }];
  },
  relay,
  monitor: {
    // Reasoning models refuse `max_tokens` and older servers know nothing else, so it follows the client.
    request: ({ model, max_tokens }, messages, most) => ({
      model,
      messages,
      [max_tokens ? "max_tokens" : "max_completion_tokens"]: most,
    }),
    isCutOff: (reply) => reply.choices[0].finish_reason === "length",
  },
};
