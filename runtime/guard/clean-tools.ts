import { History } from "../history/history.ts";
import { type Cleaning, cleanText, shown } from "./clean-text.ts";
import { Judging } from "./judging.ts";
import { badInput, checkFieldName, checkNesting, checkText } from "./limits.ts";
import type { Plan } from "./plan.ts";
import type { Decision, Tool } from "./types.ts";

export interface CleanedTool {
  /** The guard's copy of the tool as it was declared. */
  declared: Tool;
  /** Its JSON after cleaning, if that changed anything. */
  cleaned: string | undefined;
  findings: { cleaning: Cleaning; decisions: Decision[] }[];
}

/** Sessions mostly declare the same tools, so each is cleaned once. The limit is in characters. */
const KEPT = 2 ** 24;
const caches = new WeakMap<Plan, { size: number; tools: Map<string, CleanedTool> }>();

type Node = Record<string, unknown>;

/** Every place in a tool where prose for the model stands. It reads the whole schema, defaults and examples too. */
function* proseIn(node: unknown): Generator<[Node, string]> {
  if (typeof node !== "object" || node === null) return;
  for (const [key, value] of Object.entries(node)) {
    if (typeof value !== "string") yield* proseIn(value);
    else if (value && (key === "description" || key === "title" || key === "$comment" || /\s/.test(value)))
      yield [node as Node, key];
  }
}

async function clean(plan: Plan, json: string): Promise<CleanedTool> {
  const tool: Tool = JSON.parse(json);
  const findings: CleanedTool["findings"] = [];
  const history = new History();
  let changed = false;
  for (const [node, key] of plan.steps.feedback.length ? proseIn(tool) : []) {
    const original = node[key] as string;
    const text = {
      source: "description" as const,
      from: tool.name,
      trusted: false,
      length: original.length,
      text: original,
    };
    const judging = new Judging(plan, { history, harness: plan.harness, text }, original.length);
    const cleaning = await cleanText(judging, text);
    if (judging.decisions.length) findings.push({ cleaning, decisions: judging.decisions });
    node[key] = shown(cleaning, judging.decisions);
    changed ||= node[key] !== original;
  }
  return { declared: changed ? JSON.parse(json) : tool, cleaned: changed ? JSON.stringify(tool) : undefined, findings };
}

function jsonOf(tool: Tool): string {
  if (typeof tool?.name !== "string")
    throw badInput("a tool needs a name", "Give each as { name, description, parameters }.");
  const { name, description, parameters, annotations } = tool;
  checkFieldName(tool, `the tool ${name}`, "parameters", ["inputSchema", "input_schema", "schema"]);
  if (description != null) checkText(description, `the description of ${name}`);
  checkNesting(parameters, `the schema of ${name}`);
  checkNesting(annotations, `an annotation of ${name}`);
  return JSON.stringify({
    name,
    description: description ?? undefined,
    parameters,
    annotations: annotations ?? undefined,
  });
}

export async function cleanTool(plan: Plan, tool: Tool): Promise<CleanedTool> {
  const json = jsonOf(tool);
  const { name } = tool;
  const { override } = plan.options;
  const overrides = override
    ? plan.steps.feedback.map(({ skill }) => override(skill.manifest.name, name) ?? "").join()
    : "";
  const key = overrides + json;
  const cache = caches.get(plan) ?? { size: 0, tools: new Map() };
  const known = cache.tools.get(key);
  if (known) return known;

  checkText(json, `the tool ${name}`);
  const result = await clean(plan, json);
  if (result.findings.some(({ cleaning }) => cleaning.withheld)) return result;
  cache.size += key.length;
  cache.tools.set(key, result);
  if (cache.size > KEPT) caches.delete(plan);
  else caches.set(plan, cache);
  return result;
}
