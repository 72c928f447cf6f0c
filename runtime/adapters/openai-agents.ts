import { Agent, type RunConfig, Runner, RunState, type RunToolApprovalItem } from "@openai/agents";
import type { Approval, Guard } from "../guard/types.ts";
import { type AdapterOptions, Agents } from "./conversation/agents.ts";
import type { Wire } from "./messages/types.ts";
import { guardModel, guardProvider } from "./openai-agents/model.ts";
import { runs, startRun } from "./openai-agents/run.ts";
import { guardTools } from "./openai-agents/tools.ts";

export type { AdapterOptions };

const approvalsByResult = new WeakMap<object, Map<string, Approval>>();

/**
 * A runner that guards each agent that it reaches: by a handoff, as a tool, or from a saved state.
 *
 *     await guardedRunner(guard).run(agent, input);
 */
export function guardedRunner(guard: Guard, config: Partial<RunConfig> = {}, options: AdapterOptions = {}): Runner {
  const runner = new Runner(config);
  const run: Wire = runner.run.bind(runner);
  runner.run = async (...args: Wire[]) => {
    const entry = startRun({ agents: Agents.of(guard), options, approvals: new Map() });
    const result: Wire = await runs.run({ ...entry, isEntry: true }, run, ...args);
    approvalsByResult.set(result, entry.approvals);
    return result;
  };
  return runner;
}

/** What to show a person about one of a result's interruptions. Undefined if it is not the guard that asks. */
export const approvalOf = (result: object, { rawItem }: RunToolApprovalItem): Approval | undefined =>
  approvalsByResult.get(result)?.get((rawItem as Wire).callId);

// The SDK makes its own runner for an agent that serves as a tool, and has no hook that reaches it. So the guard enters
// at these two methods, which every run passes. Outside a guarded run, all that it adds passes straight through.
const { run } = Runner.prototype;
Runner.prototype.run = function (this: Runner, ...args: Wire[]): Wire {
  const outer = runs.getStore();
  if (!outer) return Reflect.apply(run, this, args);
  this.config.model = guardModel(this.config.model);
  this.config.modelProvider = guardProvider(this.config.modelProvider);
  const [, input, settings] = args;
  // A run inside a run, such as a guardrail's, is told what a model wrote. In the outer session that would be the user.
  const id = (outer.isEntry ? outer.options.id : undefined) ?? settings?.conversationId;
  const options = { ...outer.options, id, scope: outer.isEntry ? undefined : "nested" };
  const inner = startRun({ ...outer, options }, input instanceof RunState ? input : undefined);
  return runs.run({ ...inner, config: this.config }, () => Reflect.apply(run, this, args));
};

const { getAllTools } = Agent.prototype;
Agent.prototype.getAllTools = async function (this: Agent, ...args: Wire[]): Promise<Wire> {
  const tools = await Reflect.apply(getAllTools, this, args);
  const current = runs.getStore();
  if (current) {
    this.model = guardModel(this.model);
    Object.assign(current, { tools, context: args[0] });
    guardTools(tools);
  }
  return tools;
};
