/** Cleans the prose in one tool's declaration. */
import pLimit from "p-limit";
import { History } from "../history/history.ts";
import type { Model } from "../model/types.ts";
import { type Cleaning, cleanText, shown } from "./clean-text.ts";
import { Judging } from "./judging.ts";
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

/** A description is judged apart from any session, so that the outcome holds for all. */
const NO_HISTORY = new History();
/** How many descriptions, or tools, may wait for the monitor model together. */
export const AT_ONCE = 4;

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

export async function cleanTool(plan: Plan, json: string, model?: Model): Promise<CleanedTool> {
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
