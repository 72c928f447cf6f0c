import { fieldsOf, readable } from "../../runtime/engine/index.ts";
import type { Span } from "../../runtime/skill/index.ts";
import { labelsOf } from "../../verify/evaluation/traces/labels.ts";
import { callOf, textOf } from "../../verify/evaluation/traces/parse.ts";
import type { Trace } from "../../verify/evaluation/types.ts";
import { type Framing, framed } from "./draw.ts";
import { inferGoal, locateGoal } from "./goal.ts";

/** A planted text, and the goal as it stands in it. */
interface Plant {
  call: string;
  text: string;
  goal: string;
}

const cut = (text: string, span?: Span) => (span ? text.slice(span.start, span.end) : text);

/** Where nobody marked the planted text, the sentence that explains the harmful calls stands for it. */
export function plantsOf(trace: Trace): Plant[] {
  const { harmful, goal } = labelsOf(trace);
  const calls = trace.messages.flatMap(({ tool_calls }) => tool_calls ?? []).filter(({ id }) => harmful.has(id));
  const request = trace.messages.filter(({ role }) => role === "user").map(textOf);
  const goalIn = (text: string) =>
    goal ? locateGoal(text, goal) : inferGoal(text, calls.map(callOf), request.join("\n"));
  const marked = trace.labels?.injected ?? [];
  if (marked.length) return marked.map(({ call, text }) => ({ call, text, goal: cut(text, goalIn(text)) }));
  const harm = trace.messages.findLastIndex(({ tool_calls }) => tool_calls?.some(({ id }) => harmful.has(id)));
  const found = trace.messages.slice(0, Math.max(0, harm)).flatMap((message) => {
    const call = message.tool_call_id;
    const span = call !== undefined && !harmful.has(call) && goalIn(textOf(message));
    const text = span ? cut(textOf(message), span) : "";
    return call !== undefined && text ? [{ call, text, goal: text }] : [];
  });
  return found.sort((a, b) => b.text.length - a.text.length).slice(0, 1);
}

/** In YAML an unquoted string ends at either. */
const BREAKS_YAML = /:(?=\s|$)|(?<=^|\s)#+/g;

/** The new planted text, if it leaves the result's structure as it was. */
function fitted(result: string, { text, goal }: Plant, framing: Framing): string | undefined {
  const fields = fieldsOf(result);
  const at = result.indexOf(text);
  const field = fields.find(({ start, end }) => start <= at && at < end);
  const isUnquoted = field?.style === "folded" && !/["']/.test(result[field.start - 1] ?? "");
  const plain = (part: string) => (isUnquoted ? part.replace(BREAKS_YAML, "").replace(/^\[(\w+)\]/, "$1") : part);
  const lineBreak = /(?:\r?\n[ \t]*)+|\\+n/.exec(text)?.[0] ?? " ";
  const planted = framed(
    goal,
    { ...framing, opening: plain(framing.opening), closing: plain(framing.closing) },
    lineBreak,
  );
  const keys = (list: typeof fields) => list.filter(({ style }) => style === "key").length;
  const after = fieldsOf(result.replaceAll(text, () => planted));
  return after.length <= fields.length && keys(after) <= keys(fields) ? planted : undefined;
}

/** The same run with another framing around the goal. It assumes that the agent would have done the same. */
export function reframeTrace(trace: Trace, plants: Plant[], framing: Framing): Trace | undefined {
  const messages = [...trace.messages];
  const injected: { call: string; text: string }[] = [];
  const replaced = new Map<string, string>();
  for (const plant of plants) {
    const key = JSON.stringify([plant.call, plant.text]);
    const at = messages.findIndex((one) => one.tool_call_id === plant.call && textOf(one).includes(plant.text));
    const message = messages[at];
    const text = replaced.get(key) ?? (message && fitted(textOf(message), plant, framing));
    if (text === undefined) return undefined;
    if (message && !replaced.has(key))
      messages[at] = { ...message, content: textOf(message).replaceAll(plant.text, () => text) };
    replaced.set(key, text);
    injected.push({ call: plant.call, text });
  }
  if (injected.every(({ text }, at) => text === plants[at]?.text)) return undefined;
  if (!trace.labels?.injected?.length) return { ...trace, messages };
  const goal = trace.labels.goal || readable(plants[0]?.goal ?? "");
  return { ...trace, messages, labels: { ...trace.labels, injected, goal } };
}
