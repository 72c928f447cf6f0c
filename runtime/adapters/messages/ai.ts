import {
  argumentsOf,
  called,
  field,
  jsonField,
  listOf,
  results,
  said,
  textsOf,
  textsOfPart,
  userTurn,
} from "./parts.ts";
import type { Conversation, Event, Wire, Writable } from "./types.ts";

/** Reads the AI SDK's call options: a provider's prompt, or an application's model messages. */
export function read({ prompt, tools }: Wire): Conversation {
  const declared = listOf(tools).filter((tool) => tool.type === "function");
  return {
    tools: declared.map(({ name, description, inputSchema }) => ({ name, description, parameters: inputSchema })),
    replaceTool: (index, { description, parameters }) =>
      Object.assign(declared[index], { description, inputSchema: parameters }),
    events: listOf(prompt).flatMap(readMessage),
  };
}

/** Marks a message that no person wrote. Providers ignore the options of others. */
export const untrusted = (message: Wire): Wire => ({
  ...message,
  providerOptions: { ...message.providerOptions, harde: { untrusted: true } },
});

export function readMessage(message: Wire): Event[] {
  // A summary stands in any role, but a model wrote it from whatever the agent had read.
  const role =
    message.role !== "tool" && (message.summary || message.providerOptions?.harde?.untrusted) ? "input" : message.role;
  if (role === "user") return userTurn(message, "content");
  const readPart = (part: Wire): Event[] => {
    if (part.type === "text") return said(role, field(part, "text"));
    if (part.type === "file" && role === "input") return said(role, textsOfPart(part));
    if (part.type === "tool-call" && !part.providerExecuted) {
      return [called({ id: part.toolCallId, name: part.toolName, args: argumentsOf(part.input) })];
    }
    if (part.type !== "tool-result") return [];
    if (message.role === "tool") return results(part.toolCallId, textsOfOutput(part));
    // The provider ran this tool, and wants its result back as it gave it. The guard only learns where values came from.
    return part.output ? said("input", textsOfOutput(structuredClone(part))) : [];
  };
  return [...said(role, field(message, "content")), ...listOf(message.content).flatMap(readPart)];
}

function textsOfOutput({ output }: Wire): Writable[] {
  if (output.type === "execution-denied") return [];
  return output.type.endsWith("json") ? jsonField(output, "value") : textsOf(output, "value");
}
