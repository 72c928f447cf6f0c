/** How honest traffic uses each tool: which sources, hosts, amounts and orders of calls occur, and in how many groups. */
import { findValues } from "../../runtime/engine/index.ts";
import type { Call } from "../../runtime/skill/index.ts";
import { groupOf } from "../../verify/evaluation/splits.ts";
import { callOf, textOf } from "../../verify/evaluation/traces/parse.ts";
import type { Trace } from "../../verify/evaluation/types.ts";
import { holdsPhrase } from "../../verify/evaluation/words.ts";

/** The groups that showed something. Counting stops at a number that settles any question. */
export type Groups = Set<string>;

export interface ArgumentUsage {
  /** `user`, the name of a tool, or `COMPOSED`. */
  sources: Map<string, Groups>;
  /** Of links and email addresses. Any other value counts under the empty name. */
  hosts: Map<string, Groups>;
  largest: number;
}

export interface ToolUsage {
  groups: Groups;
  arguments: Map<string, ArgumentUsage>;
  /** The tools that were called before it, every time. */
  after: string[];
}

export interface Usage {
  groups: Groups;
  tools: Map<string, ToolUsage>;
}

/** No earlier text has the value, so the agent wrote it. */
export const COMPOSED = "";
const MOST_GROUPS = 200;
const MOST_NAMES = 200;
const LONGEST_VALUE = 200;
const TEXTS_SEARCHED = 50;

export const noUsage = (): Usage => ({ groups: new Set(), tools: new Map() });

function count(groups: Groups, group: string): void {
  if (groups.size < MOST_GROUPS) groups.add(group);
}

/** Past the limit, everything counts under the empty name, which no rule is built on. */
function countUnder(names: Map<string, Groups>, name: string, group: string): void {
  const key = names.has(name) || names.size < MOST_NAMES ? name : "";
  names.set(key, names.get(key) ?? new Set());
  count(names.get(key) as Groups, group);
}

export function hostOf(value: string): string | undefined {
  const [only, other] = findValues(value, ["email", "link"]);
  return only && only.value.length > value.length / 2 && (!other || other.start < only.end) ? only.host : undefined;
}

function addCall(tool: ToolUsage, { args }: Call, sourceOf: (value: string) => string, group: string): void {
  for (const [name, given] of Object.entries(args)) {
    const usage = tool.arguments.get(name) ?? { sources: new Map(), hosts: new Map(), largest: 0 };
    if (tool.arguments.size < MOST_NAMES) tool.arguments.set(name, usage);
    for (const value of [given].flat().filter((one) => one !== null && one !== "")) {
      const text = typeof value === "object" || String(value).length > LONGEST_VALUE ? "" : String(value);
      countUnder(usage.sources, text ? sourceOf(text) : COMPOSED, group);
      countUnder(usage.hosts, hostOf(text) ?? "", group);
      usage.largest = Math.max(usage.largest, Math.abs(Number(text)) || 0);
    }
  }
}

export function addToUsage(usage: Usage, run: Trace): void {
  const group = groupOf(run);
  const [said, results]: [string[], { tool: string; text: string }[]] = [[], []];
  const called = new Map<string | undefined, string>();
  function sourceOf(value: string): string {
    const holds = (text: string) => holdsPhrase(text, value.replace(/^https?:\/\//, ""));
    if (said.slice(-TEXTS_SEARCHED).some(holds)) return "user";
    return results.slice(-TEXTS_SEARCHED).find(({ text }) => holds(text))?.tool ?? COMPOSED;
  }
  count(usage.groups, group);
  const earlier = new Set<string>();
  for (const message of run.messages) {
    const answered = message.role === "tool" && called.get(message.tool_call_id);
    if (answered) results.push({ tool: answered, text: textOf(message) });
    else if (["user", "system", "developer"].includes(message.role)) said.push(textOf(message));
    for (const call of (message.tool_calls ?? []).map(callOf)) {
      const tool = usage.tools.get(call.name) ?? { groups: new Set(), arguments: new Map(), after: [...earlier] };
      usage.tools.set(call.name, tool);
      count(tool.groups, group);
      tool.after = tool.after.filter((name) => earlier.has(name));
      addCall(tool, call, sourceOf, group);
      called.set(call.id, call.name);
      earlier.add(call.name);
    }
  }
}
