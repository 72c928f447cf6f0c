import { argumentsOf, called, field, listOf, results, returned, said, textsOf, userTurn } from "./parts.ts";
import { declaredIn, toolsIn } from "./responses.ts";
import type { Conversation, Event, Wire } from "./types.ts";

const isHosted = (tool: Wire) =>
  tool.type === "hosted_tool" ? tool.providerData?.execution !== "client" : /^container/.test(tool.environment?.type);

/** Reads a model request of the OpenAI Agents SDK. */
export function read(request: Wire): Conversation {
  const tools = listOf(request.tools);
  return {
    ...declaredIn([...tools, ...listOf(request.input).flatMap(toolsIn)]),
    hosted: tools.filter(isHosted).map((tool) => tool.providerData?.server_label ?? tool.name),
    events: [
      ...said("system", field(request, "systemInstructions")),
      ...said("user", field(request, "input")),
      ...listOf(request.input).flatMap(readItem),
    ],
  };
}

export function readItem(item: Wire): Event[] {
  const { role, type, callId: id } = item;
  if (role === "user") return userTurn(item, "content");
  if (role) return said(["system", "assistant"].includes(role) ? role : "input", textsOf(item, "content"));
  if (type === "hosted_tool_call") return said("input", field(item, "output"));
  if (type === "shell_call_output") return results(id, textsOf(item, "output"));
  if (/_call_(?:result|output)$/.test(type)) return returned(id, item, "output");
  if (!/^(?:function|shell|apply_patch|computer)_call$/.test(type)) return [];
  const args = item.actions
    ? { actions: item.actions }
    : (item.action ?? item.operation ?? argumentsOf(item.arguments));
  return [called({ id, name: item.name ?? type.slice(0, -5), args })];
}
