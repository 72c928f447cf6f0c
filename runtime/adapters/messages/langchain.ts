import { called, listOf, returned, said, textsOf, userTurn } from "./parts.ts";
import type { Event, Wire } from "./types.ts";

const ROLES = new Map(Object.entries({ system: "system", human: "user", ai: "assistant" } as const));

/** Reads a LangChain message. */
export function readMessage(message: Wire): Event[] {
  if (message.type === "tool") return returned(message.tool_call_id, message, "content");
  // A summary stands in the user's turn, but a model wrote it from whatever the agent had read.
  const role = message.additional_kwargs?.lc_source ? "input" : (ROLES.get(message.type) ?? "input");
  if (role === "user") return userTurn(message, "content");
  const isText = (block: Wire) => role !== "assistant" || block.type === "text";
  const texts = textsOf(
    Array.isArray(message.content) ? { content: listOf(message.content).filter(isText) } : message,
    "content",
  );
  return [...said(role, texts), ...listOf(message.tool_calls).map(({ id, name, args }) => called({ id, name, args }))];
}
