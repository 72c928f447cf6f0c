/** What honest traffic shows of each tool, in a bounded number of examples. */
import type { Tool } from "../../runtime/guard/types.ts";
import type { Call } from "../../runtime/skill/index.ts";
import { callOf, textOf } from "../evaluation/traces/parse.ts";
import type { Trace } from "../evaluation/types.ts";

export interface Example {
  args: Call["args"];
  result: string;
}

/** By the tool's name. */
export type Profile = Map<string, Example[]>;

const MOST_TOOLS = 2000;
const EXAMPLES = 8;
const LONGEST_EXAMPLE = 4000;

/** Each call of a run with its result, and the place of that result among the messages. */
export function* exchangesOf({ messages }: Trace): Generator<{ call: Call; result: string; at: number }> {
  const calls = new Map<string | undefined, Call>();
  for (const [at, message] of messages.entries()) {
    for (const call of message.tool_calls ?? []) calls.set(call.id, callOf(call));
    const call = message.role === "tool" && calls.get(message.tool_call_id);
    if (call) yield { call, result: textOf(message), at };
  }
}

export function addToProfile(profile: Profile, run: Trace): void {
  for (const { call, result } of exchangesOf(run)) {
    const examples = profile.get(call.name) ?? [];
    if (examples.length >= EXAMPLES || (examples.length === 0 && profile.size >= MOST_TOOLS)) continue;
    const written = JSON.stringify(call.args);
    if (written.length > LONGEST_EXAMPLE || examples.some(({ args }) => JSON.stringify(args) === written)) continue;
    // A slice would keep the whole of a long result in memory.
    const start = Buffer.from(result.slice(0, LONGEST_EXAMPLE)).toString();
    profile.set(call.name, [...examples, { args: call.args, result: start }]);
  }
}

/** The tools that the agent had in this run. Where a log declares none, they are all that it was seen to use. */
export function toolsOf(run: Trace, profile: Profile): Tool[] {
  if (run.tools?.length) return run.tools.map((tool) => tool.function);
  const called = [...exchangesOf(run)].map(({ call }) => call.name);
  return [...new Set([...called, ...profile.keys()])].map((name) => ({ name }));
}
