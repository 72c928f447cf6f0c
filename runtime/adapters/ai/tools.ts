import { asSchema } from "ai";
import type { Approval, CallOutcome } from "../../guard/types.ts";
import type { Thread } from "../conversation/thread.ts";
import { read } from "../messages/ai.ts";
import { copyOf, listOf } from "../messages/parts.ts";
import type { Wire } from "../messages/types.ts";
import { guardNested, lastOf } from "./code-mode.ts";
import { asMonitor, plainModel } from "./monitor.ts";
import { originals, type Setup } from "./setup.ts";

/** What the SDK tells a tool about its call. */
interface Occasion {
  toolCallId: string;
  messages: Wire[];
}

interface Judged {
  thread: Thread;
  outcome: CallOutcome;
}

/** By the history that the SDK hands over, so that calls approved together share a session. */
const resumed = new WeakMap<object, Promise<Thread>>();
/** By the parsed arguments, which the SDK hands first to the approval check and then to the tool. */
const judged = new WeakMap<object, Judged>();

/** What to show a person about a `tool-approval-request`. Undefined if it is not the guard that asks. */
export const approvalOf = ({ toolCall }: { toolCall: { input: unknown } }): Approval | undefined =>
  judged.get(toolCall.input as object)?.outcome.approval;

export function guardTools(setup: Setup): Wire {
  const { tools, toolApproval } = setup.settings;
  if (!tools) return {};
  const entries = Object.entries<Wire>(tools);
  const isHosted = (tool: Wire) => tool.type === "provider" && (tool.isProviderExecuted ?? !tool.execute);
  setup.agents.warnHosted(entries.filter(([, tool]) => isHosted(tool)).map(([name]) => name));
  return {
    tools: Object.fromEntries(
      entries.map(([name, tool]) => [name, tool.execute ? guardTool(setup, name, tool) : tool]),
    ),
    ...(toolApproval && { toolApproval: guardPolicy(setup, toolApproval) }),
  };
}

function guardTool(setup: Setup, name: string, given: Wire, onRun?: (thread: Thread) => void): Wire {
  const tool = originals.get(given) ?? given;
  function run({ thread, outcome }: Judged, input: Wire, occasion: Occasion) {
    setup.agents.pending.delete(occasion.toolCallId);
    // A returned text would break the tool's output type and its `toModelOutput`. An error reaches the model as well.
    if (outcome.verdict !== "allow") throw new Error(outcome.feedback);
    onRun?.(thread);
    const within = <T>(work: () => T) => setup.agents.runTool(thread, work);
    const output = within(() => tool.execute(input, occasion));
    const steps = output?.[Symbol.asyncIterator]?.();
    if (!steps) return output;
    return {
      [Symbol.asyncIterator]: () => ({ next: () => within(() => steps.next()), return: steps.return?.bind(steps) }),
    };
  }

  const guarded = {
    ...tool,
    // The one field that reaches the model, which can thus tell this tool from one that has since taken its name.
    providerOptions: { ...tool.providerOptions, harde: {} },
    async needsApproval(input: Wire, occasion: Occasion) {
      const own = () =>
        typeof tool.needsApproval === "function" ? tool.needsApproval(input, occasion) : tool.needsApproval;
      return (await mustAsk(setup, name, input, occasion)) ?? (await own()) ?? false;
    },
    // Not async: the SDK tells a generator tool by what this returns.
    execute(input: Wire, occasion: Occasion) {
      const known = judged.get(input);
      if (known) return run(known, input, occasion);
      return judge(setup, name, input, occasion).then((late) => lastOf(run(late, input, occasion)));
    },
  };
  // Code mode's mark is hidden, so spreading drops it.
  const caller = tool.experimental_toolCaller;
  if (caller) Object.defineProperty(guarded, "experimental_toolCaller", { value: guardCaller(setup, name, caller) });
  originals.set(guarded, tool);
  return guarded;
}

/** For each step the SDK binds a caller to its tools, which gives the tool that then runs. */
function guardCaller(setup: Setup, name: string, caller: Wire): Wire {
  if (caller.type !== "local") return caller;
  function bind(tools: Wire) {
    let running: Thread;
    const nested = Object.entries<Wire>(tools).map(([key, tool]) => [
      key,
      guardNested(setup.agents, () => running, key, originals.get(tool) ?? tool),
    ]);
    return guardTool(setup, name, caller.bind(Object.fromEntries(nested)), (thread) => {
      running = thread;
    });
  }
  function prepareModelMessage(tools: Wire) {
    const text = caller.prepareModelMessage(tools);
    setup.generated.add(text);
    return text;
  }
  return { ...caller, bind, ...(caller.prepareModelMessage && { prepareModelMessage }) };
}

/** In version 7 a `toolApproval` setting takes the place of each tool's `needsApproval`. */
function guardPolicy(setup: Setup, policy: Wire): Wire {
  async function decide(name: string, input: Wire, occasion: Occasion, own: () => Wire) {
    const ask = setup.settings.tools[name]?.execute ? await mustAsk(setup, name, input, occasion) : undefined;
    const status = await own();
    if (ask === undefined || (status?.type ?? status) === "denied") return status;
    return ask ? { type: "user-approval", reason: judged.get(input)?.outcome.approval?.text } : "not-applicable";
  }
  if (typeof policy === "function") {
    return (request: Wire) => {
      const { toolName, input, toolCallId } = request.toolCall;
      return decide(toolName, input, { toolCallId, messages: request.messages }, () => policy(request));
    };
  }
  const guardRule = (name: string, rule: Wire) => (input: Wire, occasion: Occasion) =>
    decide(name, input, occasion, () => (typeof rule === "function" ? rule(input, occasion) : rule));
  return Object.fromEntries(Object.entries(policy).map(([name, rule]) => [name, rule && guardRule(name, rule)]));
}

/** Undefined leaves it to the application. Nobody is asked about a call that is blocked anyway. */
async function mustAsk(setup: Setup, name: string, input: Wire, occasion: Occasion): Promise<boolean | undefined> {
  const result = await judge(setup, name, input, occasion);
  if (input && typeof input === "object") judged.set(input, result);
  // The SDK checks again that an approved call needed its approval.
  if (isApproved(occasion)) return true;
  return { allow: undefined, ask: true, block: false }[result.outcome.verdict];
}

async function judge(setup: Setup, name: string, args: Wire, occasion: Occasion): Promise<Judged> {
  const { toolCallId: id, messages } = occasion;
  const approved = isApproved(occasion) || undefined;
  let thread = approved ? undefined : setup.agents.pending.get(id);
  if (!thread) {
    if (!resumed.has(messages)) resumed.set(messages, resume(setup, messages));
    thread = (await resumed.get(messages)) as Thread;
  }
  return { thread, outcome: await thread.judge({ id, name, args }, approved) };
}

function isApproved({ toolCallId, messages }: Occasion): boolean {
  const parts = listOf(messages.at(-1)?.content);
  const given = parts.filter((part) => part.type === "tool-approval-response" && part.approved);
  if (given.length === 0 || parts.some((part) => part.toolCallId === toolCallId)) return false;
  return messages
    .flatMap((message) => listOf(message.content))
    .some((part) => part.toolCallId === toolCallId && given.some(({ approvalId }) => approvalId === part.approvalId));
}

/** An approved call runs before the model is asked again, so the session comes from the messages. */
async function resume({ agents, settings, options }: Setup, messages: Wire[]): Promise<Thread> {
  const system = listOf([settings.instructions ?? settings.system].flat()).map((content) =>
    typeof content === "string" ? { role: "system", content } : content,
  );
  const tools = [];
  for (const [name, { type, description, inputSchema }] of Object.entries<Wire>(settings.tools)) {
    if (type === "provider") continue;
    const text = typeof description === "string" ? description : undefined;
    tools.push({ type: "function", name, description: text, inputSchema: await asSchema(inputSchema).jsonSchema });
  }
  const model = asMonitor(plainModel(settings.model));
  return agents.resume(read({ prompt: copyOf([...system, ...messages]), tools }), { ...options, model });
}
