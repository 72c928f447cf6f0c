import type { Tool } from "../../guard/types.ts";
import { argumentsOf, called, field, listOf, results, returned, said, textsOf, userTurn } from "./parts.ts";
import type { Conversation, Event, Wire } from "./types.ts";

/** Built-in tools whose calls come back to the client to run. */
const LOCAL = /^(?:local_shell|shell|apply_patch|computer.*)$/;
const isLocal = (tool: Wire) => LOCAL.test(tool.type) && !tool.environment?.type?.startsWith("container");
const isDeclared = (tool: Wire) => tool.type === "function" || tool.type === "custom";

const withMembers = (tool: Wire): Wire[] => (tool.type === "namespace" ? [tool, ...listOf(tool.tools)] : [tool]);
const isHosted = (tool: Wire) =>
  !isDeclared(tool) && !isLocal(tool) && tool.type !== "namespace" && tool.execution !== "client";

/** Tools also arrive among the input: added by the client, found by a tool search, or listed by an MCP server. */
export const toolsIn = (item: Wire): Wire[] => listOf(item.tools);

/** All that has a description for the model, a namespace's own included. */
export function declaredIn(tools: Wire[]): Pick<Conversation, "tools" | "replaceTool"> {
  const declared = tools
    .flatMap(withMembers)
    .filter((tool) => isDeclared(tool) || typeof tool.description === "string");
  const schemaKey = (tool: Wire) => ("input_schema" in tool ? "input_schema" : "parameters");
  // A namespace may have the name of a tool, whose description it must not replace.
  const nameOf = ({ type, name }: Wire) => (type === "namespace" ? `${name} (namespace)` : (name ?? type));
  return {
    tools: declared.map(
      (tool): Tool => ({ name: nameOf(tool), description: tool.description, parameters: tool[schemaKey(tool)] }),
    ),
    replaceTool: (index, { description, parameters }) =>
      Object.assign(declared[index], { description, [schemaKey(declared[index])]: parameters }),
  };
}

/** Reads a Responses request. */
export function read(body: Wire): Conversation {
  const tools = [...listOf(body.tools), ...listOf(body.input).flatMap(toolsIn)];
  return {
    ...declaredIn(tools),
    hosted: tools.filter((tool) => tool.type && isHosted(tool)).map((tool) => tool.server_label ?? tool.type),
    events: [
      ...said("system", field(body, "instructions")),
      ...(Array.isArray(body.input) ? listOf(body.input).flatMap(readItem) : userTurn(body, "input")),
    ],
  };
}

/** A call that a client may run. The known kinds count even with no `call_id`, which a stream may give late. */
export const isCall = (item: Wire): boolean =>
  /^(?:function|custom_tool|local_shell|shell|apply_patch|computer)_call$/.test(item.type) ||
  (item.call_id != null && /_call$/.test(item.type));

function readItem(item: Wire): Event[] {
  if (item.role === "system" || item.role === "developer") return said("system", textsOf(item, "content"));
  if (item.role === "user") return userTurn(item, "content");
  if (item.role === "assistant") return said(item.role, textsOf(item, "content"));
  if (item.role) return said("input", textsOf(item, "content"));
  if (isCall(item))
    return [called({ id: item.call_id ?? item.id, name: item.name ?? item.type.slice(0, -5), args: argsOf(item) })];
  if (item.type === "shell_call_output") return results(item.call_id, textsOf(item, "output"));
  if (/_call_output$/.test(item.type)) return returned(item.call_id ?? item.id, item, "output");
  // What is left was run by the provider: an MCP call, a program, a search in files.
  if (item.type === "mcp_call") return said("input", field(item, "output"));
  return said("input", item.type === "program_output" ? field(item, "result") : textsOf(item, "results"));
}

function argsOf(item: Wire): unknown {
  if (item.type === "custom_tool_call") return { input: item.input };
  if (item.actions) return { actions: item.actions };
  return item.action ?? item.operation ?? argumentsOf(item.arguments);
}
