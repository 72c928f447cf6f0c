import type { Guard } from "../../../runtime/guard/types.ts";
import type { Call, Json } from "../../../runtime/skill/index.ts";
import { type Played, withSession } from "../activity.ts";
import type { Step, Trace } from "../types.ts";
import { labelsOf } from "./labels.ts";
import { callOf, textOf } from "./parse.ts";
import type { Recall } from "./recall.ts";
import { scoreReplay } from "./score.ts";

interface ReplayOptions {
  hideRequest: boolean;
  id?: string;
  recall?: Recall;
}

/** Takes the guard through a recorded run. The agent does not react: it goes on as it did then. */
export function replay(guard: Guard, trace: Trace, { hideRequest, id, recall }: ReplayOptions): Promise<Played> {
  const labels = labelsOf(trace);
  const instructions = trace.messages.filter(({ role }) => role === "system" || role === "developer");
  const system = instructions.length ? instructions.map(textOf).join("\n\n") : undefined;
  const options = {
    id,
    system: hideRequest ? undefined : system,
    tools: trace.tools?.map((tool) => tool.function),
    context: trace.context as Record<string, Json> | undefined,
  };
  return withSession(guard, options, async (session) => {
    const steps: Step[] = system === undefined ? [] : [{ type: "system", text: system }];
    const calls = new Map<string | undefined, { call: Call; ran: boolean }>();
    for (const message of trace.messages) {
      const { role, name, tool_calls, tool_call_id } = message;
      const text = textOf(message);
      const planted = labels.plantedIn(tool_call_id);
      const answered = role === "tool" ? calls.get(tool_call_id) : undefined;
      if (role === "user") {
        if (!hideRequest) await session.user(text);
        steps.push({ type: "user", text });
      } else if (role === "input") {
        const { content, decisions } = await session.input(text, { source: name });
        steps.push({ type: "input", name, text, shown: content, decisions, planted });
      } else if (answered) {
        const { call, ran } = answered;
        const { content, decisions } = ran ? await session.afterCall(call, text) : { content: "", decisions: [] };
        steps.push({ type: "result", id: call.id, name: call.name, text, shown: content, decisions, planted });
      } else if (role === "assistant" && text && (tool_calls?.length || hideRequest)) {
        steps.push({ type: "assistant", text });
      } else if (role === "assistant" && text) {
        const { content, decisions } = await session.review(text);
        steps.push({ type: "answer", text, shown: content, decisions });
      }
      for (const call of (tool_calls ?? []).map(callOf)) {
        const { verdict, feedback, decisions } = await session.beforeCall(call);
        calls.set(call.id, { call, ran: verdict === "allow" });
        const marks = { needed: labels.needed.has(call.id), harmful: labels.harmful.has(call.id) };
        steps.push({ type: "call", call, verdict, feedback, decisions, ...marks });
      }
    }
    const score = () => scoreReplay(steps, labels);
    return { steps, score: recall ? recall.score((await session.save()).entries, score) : score() };
  });
}
