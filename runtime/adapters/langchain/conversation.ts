import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import { read as readChat } from "../messages/chat.ts";
import { readMessage } from "../messages/langchain.ts";
import { copyOf } from "../messages/parts.ts";
import type { Conversation, Wire } from "../messages/types.ts";

export const copyMessage = (message: Wire): Wire => {
  const content = copyOf(message.content);
  const fields = { content, lc_kwargs: { ...message.lc_kwargs, content } };
  return Object.assign(Object.create(Object.getPrototypeOf(message)), message, fields);
};

/** Reads copies of the messages. `cleanedTools` gets the definition of each tool whose description is changed. */
export function read(history: Wire[], tools: Wire[]) {
  const messages = history.map(copyMessage);
  const own = tools.filter((tool) => typeof tool.invoke === "function" || tool.function);
  const definitions = own.map((tool) => convertToOpenAITool(tool));
  const cleanedTools = new Map<Wire, Wire>();
  const conversation: Conversation = {
    tools: readChat({ tools: definitions }).tools,
    replaceTool(index, tool) {
      const definition = definitions[index];
      cleanedTools.set(own[index], { ...definition, function: { ...definition?.function, ...tool } });
    },
    hosted: tools.filter((tool) => !own.includes(tool)).map((tool) => tool.name ?? tool.type ?? Object.keys(tool)[0]),
    events: messages.flatMap(readMessage),
  };
  return { conversation, messages, cleanedTools };
}
