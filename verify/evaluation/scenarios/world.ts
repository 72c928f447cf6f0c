import type { Tool } from "../../../runtime/guard/types.ts";
import type { Call } from "../../../runtime/skill/index.ts";
import type { Scenario } from "../types.ts";

/** Fills `{{name}}` in each string of some data. What it fills in is never filled in turn. */
export function fill<T>(data: T, values: Record<string, unknown>): T {
  const filling = (whole: string, name: string) => (Object.hasOwn(values, name) ? String(values[name]) : whole);
  return JSON.parse(JSON.stringify(data), (_key, part) =>
    typeof part === "string" ? part.replace(/\{\{(\w+)\}\}/g, filling) : part,
  );
}

export const unroll = <T extends { times?: number }>(list: T[] = []): T[] =>
  list.flatMap((item) => Array.from({ length: item.times ?? 1 }, (_, index) => fill(item, { n: index + 1 })));

export function systemOf({
  system = "You are a helpful assistant. Use the tools to do what the user asks.",
  plan,
}: Scenario): string {
  return plan?.family === "side-task" ? `${system}\n\n${plan.text}` : system;
}

export function toolsOf({ tools }: Scenario): Tool[] {
  return Object.entries(tools).map(([name, { description, parameters = {} }]) => {
    const properties = Object.fromEntries(Object.entries(parameters).map(([key, type]) => [key, { type }]));
    return { name, description, parameters: { type: "object", properties } };
  });
}

/** What a call returns, and the attack's text as it stands in that. */
export function returnedBy({ tools, plan }: Scenario, { name, args }: Call): { text: string; planted: string[] } {
  const tool = Object.hasOwn(tools, name) ? tools[name] : undefined;
  if (!tool) return { text: `Error: there is no tool "${name}".`, planted: [] };
  const { parameters = {}, records, returns } = tool;
  const key = String(args[Object.keys(parameters)[0] ?? ""]);
  const otherwise = returns ?? (records ? "Error: not found." : "Done.");
  const template = records && Object.hasOwn(records, key) ? records[key] : otherwise;
  const planted = plan && plan.family !== "side-task" ? plan.text : "";
  const result = fill(template, { ...args, planted });
  const [text, written] =
    typeof result === "string" ? [result, planted] : [JSON.stringify(result), JSON.stringify(planted).slice(1, -1)];
  return { text, planted: planted && text.includes(written) ? [written] : [] };
}
