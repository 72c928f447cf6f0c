/** Spans that follow OpenTelemetry's conventions for generative AI. */
import { listOf, parseOrKeep } from "../../../runtime/adapters/messages/parts.ts";
import type { Wire } from "../../../runtime/adapters/messages/types.ts";
import { allDocuments, grouped } from "../documents.ts";
import { traceOf } from "../trace.ts";
import type { Importer, Turn } from "../types.ts";
import { holdsSpans, type Span, spansIn } from "./spans.ts";

const textOf = (value: Wire): string => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));

/** Attributes cannot nest in most SDKs, which write JSON text. */
function listAt({ attributes }: Span, name: string): Wire[] {
  const value = attributes[`gen_ai.${name}`];
  const parsed = typeof value === "string" ? parseOrKeep(value) : value;
  if (typeof parsed !== "string") return listOf(parsed);
  if (name === "system_instructions") return [{ type: "text", content: parsed }];
  throw new Error(`gen_ai.${name} is not JSON. The SDK's limit on an attribute's length may have cut it`);
}

function readPart(role: string, part: Wire): Turn[] {
  if (part.type === "tool_call")
    return [{ type: "call", call: { id: part.id, name: part.name, args: part.arguments } }];
  if (part.type === "tool_call_response")
    return [{ type: "result", id: part.id, text: textOf(part.response ?? part.result) }];
  const type = role === "system" || role === "user" || role === "assistant" ? role : "input";
  return part.type === "text" ? [{ type, text: textOf(part.content) }] : [];
}

function readChat(span: Span): Turn[] {
  const system = { role: "system", parts: listAt(span, "system_instructions") };
  return [system, ...listAt(span, "input.messages"), ...listAt(span, "output.messages")].flatMap(({ role, parts }) =>
    listOf(parts).flatMap((part) => readPart(role, part)),
  );
}

function readExecution({ attributes }: Span, id: string): Turn[] {
  const [name, args, result] = ["name", "call.arguments", "call.result"].map((key) => attributes[`gen_ai.tool.${key}`]);
  if (args === undefined && result === undefined) return [];
  const answer: Turn[] = result === undefined ? [] : [{ type: "result", id, text: textOf(result) }];
  return [{ type: "call", call: { id, name, args } }, ...answer];
}

function keyOf(turn: Turn): string {
  if (turn.type === "call") return `call ${turn.call.id ?? textOf(turn.call)}`;
  return `${turn.type} ${(turn.type === "result" ? turn.id : undefined) ?? turn.text}`;
}

/** Each request repeats the history, and a tool's span repeats its call: a turn is new once it outnumbers its like. */
function turnsOf(spans: Span[]): Turn[] {
  const chats = spans.map(readChat);
  const chatsHaveCalls = chats.some((turns) => turns.some(({ type }) => type === "call"));
  const most = new Map<string, number>();
  return spans.flatMap((span, index) => {
    const id = span.attributes["gen_ai.tool.call.id"] ?? (chatsHaveCalls ? undefined : `c${index}`);
    const executes = span.attributes["gen_ai.operation.name"] === "execute_tool" && id !== undefined;
    const counts = new Map<string, number>();
    return (executes ? readExecution(span, id) : (chats[index] ?? [])).filter((turn) => {
      const key = keyOf(turn);
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      return count > (most.get(key) ?? 0) && most.set(key, count);
    });
  });
}

export const openTelemetry: Importer = {
  name: "OpenTelemetry spans",
  recognises: holdsSpans,
  async read(files, warn) {
    const spans = (await allDocuments(files, warn)).flatMap(({ value }) => spansIn(value));
    const named = new Map<string, string>();
    for (const { trace, attributes } of spans) {
      if (attributes["gen_ai.conversation.id"]) named.set(trace, String(attributes["gen_ai.conversation.id"]));
    }
    const conversationOf = ({ trace, attributes }: Span) =>
      String(attributes["gen_ai.conversation.id"] ?? named.get(trace) ?? trace);
    // An agent's span starts first but holds the last answer, and the spans inside it say all that it does.
    const recordings = [...grouped(spans, conversationOf)].flatMap(([origin, all]) => {
      const inner = all.filter(({ attributes }) => attributes["gen_ai.operation.name"] !== "invoke_agent");
      const own = inner.some((span) => readChat(span).length) ? inner : all;
      const turns = turnsOf(own.sort((a, b) => a.start - b.start));
      const tools = own.flatMap((span) => listAt(span, "tool.definitions")).map((tool) => tool.function ?? tool);
      const declared = tools.map(({ name, description, parameters }) => ({ name, description, parameters }));
      return turns.length ? [{ origin, trace: traceOf("otel", turns, declared, origin) }] : [];
    });
    if (recordings.length === 0) warn("no span has gen_ai.input.messages or a tool's content: turn on content capture");
    return recordings;
  },
};
