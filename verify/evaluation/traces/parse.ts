import { HardeError, messageOf } from "../../../runtime/errors.ts";
import { validate } from "../../../runtime/files/validate.ts";
import { format, type Trace, type TraceCall, type TraceMessage } from "../../../runtime/generated/trace.ts";
import type { Call } from "../../../runtime/skill/index.ts";
import type { Line } from "../types.ts";

export const textOf = ({ content }: TraceMessage): string =>
  Array.isArray(content) ? content.flatMap(({ text }) => text ?? []).join("\n") : (content ?? "");

/** All that the user said in a run. */
export const requestOf = ({ messages }: Trace): string =>
  messages.flatMap((message) => (message.role === "user" ? textOf(message) : [])).join("\n");

/** Models do write arguments that are not a JSON object. The guard then judges them as one text. */
export function callOf({ id, function: { name, arguments: written } }: Pick<TraceCall, "id" | "function">): Call {
  if (typeof written !== "string") return { id, name, args: (written ?? {}) as Call["args"] };
  try {
    const args = JSON.parse(written.trim() || "{}");
    return { id, name, args: args && typeof args === "object" && !Array.isArray(args) ? args : { input: args } };
  } catch {
    return { id, name, args: { input: written } };
  }
}

/** A label that points at nothing would count as a stop or a kept task that never was. */
function* looseEnds({ messages, labels = {} }: Trace): Generator<string> {
  const calls = new Set<string | undefined>();
  for (const [index, { role, tool_calls, tool_call_id }] of messages.entries()) {
    for (const { id } of tool_calls ?? []) calls.add(id);
    if (role === "tool" && !calls.has(tool_call_id)) yield `messages.${index} is the result of no earlier call`;
  }
  for (const id of [...(labels.needed ?? []), ...(labels.stops ?? []).flat()]) {
    if (!calls.has(id)) yield `labels name the call "${id}", which is not in this run`;
  }
  for (const { call, text } of labels.injected ?? []) {
    const holds = (message: TraceMessage) => message.tool_call_id === call && textOf(message).includes(text);
    if (!messages.some(holds)) yield `labels.injected has a text that is not in the result of "${call}"`;
  }
}

export function parseTrace({ file, line, json }: Line): Trace {
  let trace: Trace;
  try {
    trace = JSON.parse(json);
  } catch (error) {
    const fix = "Write one run a line, in UTF-8. `skills import` converts other logs.";
    throw new HardeError({ code: "bad-syntax", file, line, message: `this is not JSON: ${messageOf(error)}`, fix });
  }
  const flaws = validate(format, trace).map(({ code, message, fix }) => ({ code, message, fix }));
  const problems = flaws.length ? flaws : [...looseEnds(trace)].map((message) => ({ code: "bad-trace", message }));
  if (problems.length) throw new HardeError(problems.map((problem) => ({ ...problem, file, line })));
  return trace;
}
