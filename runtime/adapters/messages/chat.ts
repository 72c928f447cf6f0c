import { argumentsOf, called, listOf, paragraphs, returned, said, textsOf, userTurn } from "./parts.ts";
import type { Conversation, Event, Wire } from "./types.ts";

/** Reads a Chat Completions request. */
export function read(body: Wire): Conversation {
  const tools = listOf(body.tools);
  const declared = tools.map((tool) => tool.function ?? tool.custom).filter(Boolean);
  return {
    tools: declared.map(({ name, description, parameters }) => ({ name, description, parameters })),
    replaceTool: (index, { description, parameters }) => Object.assign(declared[index], { description, parameters }),
    hosted: [
      ...tools.filter((tool) => !tool.function && !tool.custom).map((tool) => tool.type),
      ...(body.web_search_options ? ["web_search"] : []),
    ],
    events: listOf(body.messages).flatMap(readMessage),
  };
}

function readMessage(message: Wire): Event[] {
  switch (message.role) {
    case "system":
    case "developer":
      return said("system", textsOf(message, "content"));
    case "user":
      return userTurn(message, "content");
    case "assistant":
      return [...said("assistant", textsOf(message, "content")), ...listOf(message.tool_calls).map(readCall)];
    case "tool":
      return returned(message.tool_call_id, message, "content");
    default:
      return said("input", textsOf(message, "content"));
  }
}

const readCall = ({ id, function: target, custom }: Wire): Event =>
  called(
    custom
      ? { id, name: custom.name, args: { input: custom.input } }
      : { id, name: target?.name, args: argumentsOf(target?.arguments) },
  );

/** Adds to the system prompt. Many chat templates take only one system message. */
export function instruct(messages: Wire[], prompt: string): void {
  const first = messages[0];
  if (first?.role !== "system" && first?.role !== "developer") messages.unshift({ role: "system", content: prompt });
  else if (Array.isArray(first.content)) first.content.push({ type: "text", text: prompt });
  else first.content = paragraphs(first.content, prompt);
}
