import type { Wire } from "../messages/types.ts";
import { judgedCall, type Run, runs } from "./run.ts";

const guarded = new WeakSet<object>();

/** Whether a guardrail can answer for this tool. With an output schema and no error function, a refusal ends the run. */
export const takesRefusals = (tool: Wire): boolean => tool?.type === "function" && (!tool.outputSchema || !!tool.errorFunction);

/** In place, as the SDK keeps a tool's parser and its MCP server by the tool's identity. */
export function guardTools(run: Run, tools: Wire[]): void {
  run.tools = tools;
  for (const tool of tools.filter((candidate) => takesRefusals(candidate) && !guarded.has(candidate))) {
    guarded.add(tool);
    tool.inputGuardrails = [guardrail, ...(tool.inputGuardrails ?? []).filter((other: Wire) => other !== guardrail)];
    askWhenNeeded(tool);
    const { invoke } = tool;
    tool.invoke = (context: Wire, input: string, details: Wire) => {
      const current = runs.getStore();
      const thread = current?.calls.get(details?.toolCall?.callId)?.thread;
      const work = () => invoke.call(tool, context, input, details);
      return thread ? current.agents.runTool(thread, work) : work();
    };
  }
}

function askWhenNeeded(tool: Wire): void {
  let own = tool.needsApproval;
  async function needsApproval(context: Wire, input: Wire, id: string) {
    const { verdict } = (await judgedCall(runs.getStore() as Run, id, context)).outcome;
    return verdict === "allow" ? own(context, input, id) : verdict === "ask";
  }
  // The SDK treats bad arguments differently when approval is a function, so it is one only while a call is refused.
  const isRefusing = ({ saved, calls }: Run) =>
    saved || [...calls.values()].some(({ call, outcome }) => call.name === tool.name && outcome.verdict !== "allow");
  Object.defineProperty(tool, "needsApproval", {
    get() {
      const run = runs.getStore();
      return run && isRefusing(run) ? needsApproval : own;
    },
    set(value) {
      own = value;
    },
  });
}

const guardrail = {
  type: "tool_input",
  name: "harde",
  async run({ context, toolCall: { callId } }: Wire) {
    const run = runs.getStore();
    if (!run) return { behavior: { type: "allow" } };
    const { thread, call, outcome: first } = await judgedCall(run, callId, context);
    // A call that waited gets here only once it is approved. One that passed by `alwaysApprove` was shown to nobody.
    const outcome = first.verdict === "ask" && run.saved?.asked.has(callId) ? await thread.judge(call, true) : first;
    const behavior = outcome.verdict === "allow" ? { type: "allow" } : { type: "rejectContent", message: outcome.feedback };
    return { behavior, outputInfo: outcome };
  },
};
