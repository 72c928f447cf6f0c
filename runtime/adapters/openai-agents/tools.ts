import { isDeepStrictEqual } from "node:util";
import { overlay } from "../conversation/overlay.ts";
import type { Wire } from "../messages/types.ts";
import { judgedCall, judgedCalls, lastWord, type Run, runs } from "./run.ts";

const guarded = new WeakSet<object>();

/** The name that its calls bear. */
export const nameOf = (tool: Wire): string => (tool.type === "function" ? tool.name : tool.type);

/** Whether the tool can give a refusal as its result. One with an output schema needs an error function for that. */
export const takesRefusals = (tool: Wire): boolean =>
  tool.type === "function" ? !tool.outputSchema || !!tool.errorFunction : !!(tool.shell ?? tool.editor);

/** In place, as the SDK keeps a tool's parser and its MCP server by the tool's identity. */
export function guardTools(tools: Wire[]): void {
  for (const tool of tools.filter((candidate) => takesRefusals(candidate) && !guarded.has(candidate))) {
    guarded.add(tool);
    askWhenNeeded(tool);
    if (tool.shell) tool.shell = checked(tool.shell, ["run"]);
    else if (tool.editor) tool.editor = checked(tool.editor, ["createFile", "updateFile", "deleteFile"]);
    else guardFunction(tool);
  }
}

function guardFunction(tool: Wire): void {
  const { invoke, inputGuardrails = [] } = tool;
  tool.inputGuardrails = [guardrail, ...inputGuardrails];
  tool.invoke = (context: Wire, input: string, details: Wire) => {
    const run = runs.getStore();
    const thread = run?.calls.get(details?.toolCall?.callId)?.thread;
    const work = () => invoke.call(tool, context, input, details);
    return run && thread ? run.agents.runTool(thread, work) : work();
  };
}

const guardrail = {
  type: "tool_input",
  name: "harde",
  async run({ toolCall }: Wire) {
    const run = runs.getStore();
    const outcome = run && (await lastWord(run, await judgedCall(run, toolCall.callId)));
    const refused = outcome && outcome.verdict !== "allow";
    return {
      behavior: refused ? { type: "rejectContent", message: outcome.feedback } : { type: "allow" },
      outputInfo: outcome,
    };
  },
};

/** A shell and an editor have no guardrails and are told no call id, so their call is found by its arguments. */
function checked(worker: Wire, methods: string[]): Wire {
  async function check(run: Run, args: Wire) {
    const matches = (await judgedCalls(run)).filter(({ call }) => isDeepStrictEqual(plain(call.args), plain(args)));
    if (matches.length === 0) throw new Error("the guard did not see the model propose this, so it may not run");
    for (const judged of matches) {
      const { verdict, feedback } = await lastWord(run, judged);
      if (verdict !== "allow") throw new Error(feedback);
    }
  }
  const guard = (method: string) => async (args: Wire, context: Wire) => {
    const run = runs.getStore();
    if (run) await check(run, args);
    return worker[method](args, context);
  };
  return overlay(worker, Object.fromEntries(methods.map((method) => [method, guard(method)])));
}

const plain = (value: unknown) => JSON.parse(JSON.stringify(value));

function askWhenNeeded(tool: Wire): void {
  let own = tool.needsApproval;
  async function needsApproval(context: Wire, input: Wire, id: string) {
    const { verdict } = (await judgedCall(runs.getStore() as Run, id)).outcome;
    return verdict === "allow" ? own(context, input, id) : verdict === "ask";
  }
  // The SDK treats bad arguments differently when approval is a function, so it is one only while a call is refused.
  const isRefusing = ({ saved, calls }: Run) =>
    saved || [...calls.values()].some(({ call, outcome }) => call.name === nameOf(tool) && outcome.verdict !== "allow");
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
