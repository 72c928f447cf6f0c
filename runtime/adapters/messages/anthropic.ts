import { called, field, listOf, returned, said, textsOf } from "./parts.ts";
import type { Conversation, Event, Wire } from "./types.ts";

const isHosted = (tool: Wire) => /^(?:web_|code_execution|tool_search|mcp_toolset|advisor)/.test(tool.type ?? "");

/** Reads an Anthropic Messages request. */
export function read(body: Wire): Conversation {
  const tools = listOf(body.tools);
  const declared = tools.filter((tool) => !isHosted(tool));
  return {
    tools: declared.map((tool) => ({ name: tool.name, description: tool.description, parameters: tool.input_schema })),
    replaceTool: (index, { description, parameters }) =>
      Object.assign(declared[index], { description, input_schema: parameters }),
    hosted: [...tools.filter(isHosted), ...listOf(body.mcp_servers)].map((tool) => tool.name ?? tool.type),
    events: [...said("system", textsOf(body, "system")), ...listOf(body.messages).flatMap(readMessage)],
  };
}

function readMessage(message: Wire): Event[] {
  const role = ["system", "user", "assistant"].includes(message.role) ? message.role : "input";
  const readBlock = (block: Wire): Event[] => {
    if (block.type === "text") return said(role, field(block, "text"));
    if (block.type === "tool_use") return [called({ id: block.id, name: block.name, args: block.input })];
    if (block.type === "tool_result") return returned(block.tool_use_id, block, "content");
    // Documents and search results stand in the user's turn, but the user did not write them.
    return said("input", textsOf({ block }, "block"));
  };
  return [...said(role, field(message, "content")), ...listOf(message.content).flatMap(readBlock)];
}
