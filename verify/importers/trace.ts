import type { TraceCall, TraceMessage } from "../../runtime/generated/trace.ts";
import type { Tool } from "../../runtime/guard/types.ts";
import { callOf } from "../evaluation/traces/parse.ts";
import type { Trace } from "../evaluation/types.ts";
import { shortHash } from "../short-hash.ts";
import type { Turn } from "./types.ts";

export const callsOf = ({ messages }: Pick<Trace, "messages">) =>
  messages.flatMap(({ tool_calls }) => (tool_calls ?? []).map(callOf));

/** Labels name calls by id, so each call gets one of its own where the source gives none or the same twice. */
function messagesOf(turns: Turn[]): TraceMessage[] {
  const messages: TraceMessage[] = [];
  const taken = new Set<string>();
  const bySource = new Map<string, { waiting: string[]; last?: string | undefined }>();
  for (const turn of turns) {
    if (turn.type === "call") {
      const { name, args = {} } = turn.call;
      const given = String(turn.call.id ?? "");
      let id = given;
      for (let number = taken.size; !id || taken.has(id); number++) id = `c${number}`;
      taken.add(id);
      if (messages.at(-1)?.role !== "assistant") messages.push({ role: "assistant", content: null });
      const message = messages.at(-1) as TraceMessage;
      message.tool_calls ??= [];
      // An earlier turn's call under this id that has no result by now never ran.
      const waiting = bySource.get(given)?.waiting.filter((one) => message.tool_calls?.some((c) => c.id === one));
      bySource.set(given, { waiting: [...(waiting ?? []), id] });
      const written = typeof args === "string" ? args : JSON.stringify(args);
      const call = callOf({ id, function: { name, arguments: written } });
      message.tool_calls.push({ id, type: "function", function: { name, arguments: call.args } } as TraceCall);
    } else if (turn.type === "result") {
      const calls = bySource.get(String(turn.id ?? ""));
      if (calls) calls.last = calls.waiting.shift() ?? calls.last;
      const content = turn.text;
      messages.push(calls ? { role: "tool", tool_call_id: calls.last, content } : { role: "input", content });
    } else if (turn.text) {
      const own = turn.type === "input" && { name: turn.name, tool_call_id: `input-${messages.length}` };
      messages.push({ role: turn.type, ...own, content: turn.text });
    }
  }
  return messages;
}

/** `name` makes the id, so that a conversation that has grown replaces its earlier import. */
export function traceOf(source: string, turns: Turn[], tools: Tool[], name?: string): Trace {
  const messages = messagesOf(turns);
  const declared = [...new Map(tools.map((tool) => [tool.name, tool])).values()];
  return {
    format: 1,
    id: `${source}-${shortHash(name ?? messages)}`,
    source,
    tools: declared.length ? declared.map((tool) => ({ type: "function", function: { ...tool } })) : undefined,
    messages,
  };
}
