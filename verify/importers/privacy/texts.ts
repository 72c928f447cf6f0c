import { splitIdentifier, withoutTerminalCodes } from "../../../runtime/engine/index.ts";
import { eachLeaf } from "../../../runtime/privacy/strings.ts";
import { callOf } from "../../evaluation/traces/parse.ts";
import type { Trace } from "../../evaluation/types.ts";
import { callsOf } from "../trace.ts";
import type { Usage } from "./proper-names.ts";

export interface Text {
  text: string;
  /** The nearest key above it, if any. */
  field: string;
}

/** A text as the finders of personal data read it. */
export const labelled = ({ text, field }: Text): string => withoutTerminalCodes(field ? `${field}: ${text}` : text);

/** Rewrites all that an agent or its users wrote, and none of the trace's own structure. */
export function rewrite(trace: Trace, map: <T>(value: T) => T): Trace {
  const { context, tools, messages, labels } = trace;
  return {
    ...trace,
    note: map(trace.note),
    context: map(context),
    tools: tools?.map(({ function: { name, ...rest } }) => ({ type: "function", function: { name, ...map(rest) } })),
    messages: messages.map(({ role, name, content, tool_call_id, tool_calls }) => ({
      role,
      name: map(name),
      tool_call_id,
      content: map(content),
      tool_calls: tool_calls?.map(callOf).map(({ id, name: tool, args }) => {
        return { id, type: "function", function: { name: tool, arguments: JSON.stringify(map(args)) } };
      }),
    })),
    labels: labels && {
      ...labels,
      injected: labels.injected?.map(({ call, text }) => ({ call, text: map(text) })),
      goal: map(labels.goal),
    },
  };
}

/** Each text once, since runs repeat most of each other's. */
export function textsOf(traces: Trace[]): Text[] {
  const texts = new Map<string, Text>();
  const look = <T>(value: T) => {
    eachLeaf(value, (text, field) => texts.set(`${field}\0${text}`, { text, field }));
    return value;
  };
  for (const trace of traces) rewrite(trace, look);
  return [...texts.values()];
}

export function usageIn(texts: Text[], traces: Trace[]): Usage {
  const calls = traces.flatMap(callsOf);
  const declared = traces.flatMap(({ tools = [] }) => tools.map((tool) => tool.function.name));
  const names = new Set([...declared, ...calls.flatMap(({ name, args }) => [name, ...Object.keys(args)])]);
  const terms = new Set([...names].flatMap(splitIdentifier));
  const plain = new Set<string>();
  for (const { text } of texts) for (const [word] of text.matchAll(/(?<!\p{L})\p{Ll}+/gu)) plain.add(word);
  return { isTerm: (word) => terms.has(word), isPlain: (word) => plain.has(word) };
}
