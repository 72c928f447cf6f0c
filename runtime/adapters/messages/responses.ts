import type { Tool } from "../../guard/types.ts";
import { argumentsOf, called, field, listOf, results, returned, said, textsOf } from "./parts.ts";
import type { Conversation, Event, Wire } from "./types.ts";

/** Built-in tools whose calls come back to the client to run. */
const LOCAL = /^(?:local_shell|shell|apply_patch|computer.*)$/;
const isLocal = (tool: Wire) => LOCAL.test(tool.type) && !tool.environment?.type?.startsWith("container");
const isDeclared = (tool: Wire) => tool.type === "function" || tool.type === "custom";

/** Reads a Responses request. */
export function read(body: Wire): Conversation {
  const tools = listOf(body.tools).flatMap((tool) => (tool.type === "namespace" ? listOf(tool.tools) : [tool]));
  const declared = tools.filter(isDeclared);
  return {
    tools: declared.map(({ name, description, parameters }): Tool => ({ name, description, parameters })),
    replaceTool: (index, { description, parameters }) => Object.assign(declared[index], { description, parameters }),
    hosted: tools.filter((tool) => !isDeclared(tool) && !isLocal(tool)).map((tool) => tool.server_label ?? tool.type),
    events: [
      ...said("system", field(body, "instructions")),
      ...said("user", field(body, "input")),
      ...listOf(body.input).flatMap(readItem),
    ],
  };
}

export const isCall = (item: Wire): boolean => item.call_id != null && /_call$/.test(item.type);

function readItem(item: Wire): Event[] {
  if (item.role === "system" || item.role === "developer") return said("system", textsOf(item, "content"));
  if (item.role === "user" || item.role === "assistant") return said(item.role, textsOf(item, "content"));
  if (item.role) return said("input", textsOf(item, "content"));
  if (isCall(item))
    return [called({ id: item.call_id, name: item.name ?? item.type.slice(0, -5), args: argsOf(item) })];
  if (item.type === "shell_call_output") return results(item.call_id, textsOf(item, "output"));
  if (/_call_output$/.test(item.type)) return returned(item.call_id ?? item.id, item, "output");
  return item.type === "mcp_call" ? said("input", field(item, "output")) : [];
}

function argsOf(item: Wire): unknown {
  if (item.type === "custom_tool_call") return { input: item.input };
  if (item.actions) return { actions: item.actions };
  return item.action ?? item.operation ?? argumentsOf(item.arguments);
}
