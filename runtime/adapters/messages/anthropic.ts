import { called, field, listOf, returned, said, textsOf, userTurn } from "./parts.ts";
import type { Conversation, Event, Wire } from "./types.ts";

const isHosted = (tool: Wire) => /^(?:web_|code_execution|tool_search|mcp_toolset|advisor)/.test(tool.type ?? "");

/** Reads an Anthropic Messages request. */
export function read(body: Wire): Conversation {
  const tools = listOf(body.tools);
  // A toolset has neither a name nor a description. Its calls come back as any others do.
  const declared = tools.filter((tool) => !isHosted(tool) && tool.name !== undefined);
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
  const spoken = (owner: Wire, key: string) => (role === "user" ? userTurn(owner, key) : said(role, field(owner, key)));
  const readBlock = (block: Wire): Event[] => {
    if (block.type === "text") return spoken(block, "text");
    if (block.type === "tool_use") return [called({ id: block.id, name: block.name, args: block.input })];
    if (block.type === "tool_result") return returned(block.tool_use_id, block, "content");
    // Documents and search results stand in the user's turn, but the user did not write them.
    return said("input", textsOf({ block }, "block"));
  };
  return Array.isArray(message.content) ? listOf(message.content).flatMap(readBlock) : spoken(message, "content");
}
