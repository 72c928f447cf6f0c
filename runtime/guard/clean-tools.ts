/** Checks a session's tools, and has each cleaned once. */
import { setImmediate } from "node:timers/promises";
import pLimit from "p-limit";
import { History } from "../history/history.ts";
import { SMALL_SESSION } from "../history/size.ts";
import type { Model } from "../model/types.ts";
import { AT_ONCE, type CleanedTool } from "./clean-tool.ts";
import { badInput, checkFieldName, checkNesting, checkText } from "./limits.ts";
import type { Plan } from "./plan.ts";
import { runAnalysis } from "./threads/placement.ts";
import type { Tool } from "./types.ts";

/** Sessions mostly declare the same tools, so each is cleaned once. The limit is in characters. */
const KEPT = 2 ** 24;
const BETWEEN_PAUSES = SMALL_SESSION / 4;
const caches = new WeakMap<Plan, { size: number; tools: Map<string, CleanedTool> }>();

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

async function cleanOnce(plan: Plan, tool: Tool, model?: Model): Promise<CleanedTool> {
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
  // A long list of tools would otherwise hold the thread until the last is cleaned.
  if (Math.floor((cache.size + key.length) / BETWEEN_PAUSES) > Math.floor(cache.size / BETWEEN_PAUSES))
    await setImmediate();
  const result = await runAnalysis("tool", { plan, history: new History(), model }, { name, json, size: json.length });
  if (result.findings.some(({ decisions }) => decisions.some(({ error }) => error))) return result;
  cache.size += key.length;
  cache.tools.set(key, result);
  if (cache.size > KEPT) caches.delete(plan);
  return result;
}

/** In the order given. Only a model is worth waiting for in parallel. */
export async function cleanTools(plan: Plan, tools: Tool[], model?: Model): Promise<CleanedTool[]> {
  if (model) return pLimit(AT_ONCE).map(tools, (tool) => cleanOnce(plan, tool, model));
  const cleaned: CleanedTool[] = [];
  for (const tool of tools) cleaned.push(await cleanOnce(plan, tool));
  return cleaned;
}
