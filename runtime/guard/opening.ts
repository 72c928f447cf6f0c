/** What a session is told when it opens: its context, its system prompt and its tools. */
import { isDeepStrictEqual } from "node:util";
import { HardeError } from "../errors.ts";
import { withStringsOf } from "../fields.ts";
import { cleanTools } from "./clean-tools.ts";
import type { Journal } from "./journal.ts";
import { Judging } from "./judging.ts";
import { badInput, checkNesting } from "./limits.ts";
import type { Step } from "./plan.ts";
import { readText } from "./replies.ts";
import { spoken } from "./texts.ts";
import type { Entry, SessionOptions, Tool } from "./types.ts";

type Agent = string | undefined;

/** Records the tools that are new or changed, and gives all of them back cleaned. */
export async function declareTools(journal: Journal, agent: Agent, tools: Tool[]): Promise<Tool[]> {
  if (!Array.isArray(tools)) throw badInput("tools must be a list");
  const plan = journal.currentPlan();
  const news: Tool[] = [];
  const found: Entry[] = [];
  const shown: Tool[] = [];
  for (const [at, { declared, cleaned, findings }] of (await cleanTools(plan, tools, journal.model)).entries()) {
    const tool = tools[at] as Tool;
    shown.push(cleaned === undefined || journal.shadow ? tool : withStringsOf(tool, JSON.parse(cleaned)));
    const known = journal.history.toolsByAgent.get(agent)?.get(declared.name);
    if (known && isDeepStrictEqual(known, declared)) continue;
    news.push(declared);
    for (const { cleaning, decisions } of findings) {
      const passage = { source: "description" as const, from: declared.name, trusted: false, ...cleaning };
      found.push({ type: "passage", agent, passage, decisions: journal.marked(decisions) });
    }
  }
  if (news.length) await journal.record([{ type: "tools", agent, tools: news }, ...found]);
  return shown;
}

/** Records what a continued session does not know already. */
export async function introduce(journal: Journal, agent: Agent, { system, context }: SessionOptions): Promise<void> {
  const { history, id } = journal;
  const entries: Entry[] = history.entries.length ? [] : [{ type: "start", format: 1, id }];
  if (context) {
    if (typeof context !== "object" || Array.isArray(context)) throw badInput("the context must be an object");
    checkNesting(context, "the context");
    const copy = JSON.parse(JSON.stringify(context));
    if (!isDeepStrictEqual(copy, history.context)) entries.push({ type: "context", context: copy });
  }
  if (system && system !== history.systems.get(agent)) entries.push(spoken(journal, agent, "system", system));
  await journal.record(entries);
}

/** A skill that asked nothing about one session gives the same text to all. */
const fixedPrompts = new WeakMap<Step, string>();

/** The prompt skills' text. A session whose prompt skill fails does not open, since it would lack that defense. */
export async function promptOf(journal: Journal): Promise<string> {
  const { history, plan } = journal;
  const judging = new Judging(plan, { history, harness: plan.harness }, 0);
  const parts: string[] = [];
  for (const step of plan.steps.prompt) {
    const text = fixedPrompts.get(step) ?? (await judging.ask(step, "prompt", {}, readText));
    if (text !== undefined && !judging.readsSession) fixedPrompts.set(step, text);
    if (text && !step.shadow) parts.push(text);
  }
  if (journal.shadow) return "";
  const failure = judging.enforced("block");
  if (failure) throw new HardeError({ code: "prompt-failed", message: failure.reason });
  await journal.record(judging.memories);
  return parts.join("\n\n");
}
