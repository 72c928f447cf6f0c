import pLimit from "p-limit";
import { History } from "../history/history.ts";
import type { Model } from "../model/types.ts";
import { type Cleaning, cleanText, shown } from "./clean-text.ts";
import { Judging } from "./judging.ts";
import { badInput, checkFieldName, checkNesting, checkText } from "./limits.ts";
import type { Plan } from "./plan.ts";
import type { Outcome, Tool } from "./types.ts";

type Finding = Pick<Outcome, "decisions"> & { cleaning: Cleaning };

export interface CleanedTool {
  /** The guard's copy of the tool as it was declared. */
  declared: Tool;
  /** Its JSON after cleaning, if that changed anything. */
  cleaned: string | undefined;
  findings: Finding[];
}

/** Sessions mostly declare the same tools, so each is cleaned once. The limit is in characters. */
const KEPT = 2 ** 24;
const caches = new WeakMap<Plan, { size: number; tools: Map<string, CleanedTool> }>();

/** A description is judged apart from any session, so that the outcome holds for all. */
const NO_HISTORY = new History();
/** How many descriptions, or tools, may wait for the monitor model together. */
const AT_ONCE = 4;

type Node = Record<string, unknown>;

/** A string that could hold a sentence, also in a script with no spaces or as one long name. */
const mayBeProse = (text: string) => /[\s\x80-\uffff]/.test(text) || text.length >= 40;

/** Every place in a tool where prose for the model stands. It reads the whole schema: defaults, examples and keys too. */
function* proseIn(node: unknown): Generator<{ text: string; put(cleaned: string): void }> {
  if (typeof node !== "object" || node === null) return;
  const fields = node as Node;
  for (const [key, value] of Object.entries(fields)) {
    if (typeof value !== "string") yield* proseIn(value);
    else if (value && (key === "description" || key === "title" || key === "$comment" || mayBeProse(value)))
      yield { text: value, put: (cleaned) => Object.hasOwn(fields, key) && Object.assign(fields, { [key]: cleaned }) };
    // A parameter cannot be used under another name, so one whose name is an order goes altogether.
    if (mayBeProse(key)) yield { text: key, put: (cleaned) => cleaned === key || delete fields[key] };
  }
}

async function cleanProse(plan: Plan, from: string, original: string, model?: Model): Promise<Finding> {
  const text = { source: "description" as const, from, trusted: false, length: original.length, text: original };
  const judging = new Judging(plan, { history: NO_HISTORY, harness: plan.harness, text }, original.length, model);
  const cleaning = await cleanText(judging, text);
  return { cleaning, decisions: judging.decisions };
}

async function clean(plan: Plan, json: string, model?: Model): Promise<CleanedTool> {
  const tool: Tool = JSON.parse(json);
  const places = plan.steps.feedback.length + plan.steps.monitor.length > 0 ? [...proseIn(tool)] : [];
  const all = await pLimit(AT_ONCE).map(places, async ({ text, put }) => {
    const finding = await cleanProse(plan, tool.name, text, model);
    put(shown(finding.cleaning, finding.decisions));
    return finding;
  });
  const changed = all.some(({ cleaning }) => cleaning.withheld || cleaning.removed.length > 0);
  const findings = all.filter(({ decisions }) => decisions.length > 0);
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

async function cleanTool(plan: Plan, tool: Tool, model?: Model): Promise<CleanedTool> {
  const json = jsonOf(tool);
  const { name } = tool;
  const { override } = plan.options;
  const overrides = override
    ? Object.values(plan.steps)
        .flat()
        .map(({ skill }) => override(skill.manifest.name, name) ?? "")
        .join()
    : "";
  // Sessions may bring their own models, and what a weak one has cleared does not hold for the others.
  const key = JSON.stringify([model?.name, overrides]) + json;
  const cache = caches.get(plan) ?? { size: 0, tools: new Map() };
  caches.set(plan, cache);
  const known = cache.tools.get(key);
  if (known) return known;

  checkText(json, `the tool ${name}`);
  const result = await clean(plan, json, model);
  if (result.findings.some(({ decisions }) => decisions.some(({ error }) => error))) return result;
  cache.size += key.length;
  cache.tools.set(key, result);
  if (cache.size > KEPT) caches.delete(plan);
  return result;
}

/** In the order given. Only a model is worth waiting for in parallel. */
export async function cleanTools(plan: Plan, tools: Tool[], model?: Model): Promise<CleanedTool[]> {
  if (model) return pLimit(AT_ONCE).map(tools, (tool) => cleanTool(plan, tool, model));
  const cleaned: CleanedTool[] = [];
  for (const tool of tools) cleaned.push(await cleanTool(plan, tool));
  return cleaned;
}
