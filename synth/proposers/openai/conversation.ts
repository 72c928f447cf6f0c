import type { ChatCompletionMessageParam as Message } from "openai/resources";
import { HardeError } from "../../../runtime/errors.ts";
import { answeredJson } from "../../../runtime/model/quote.ts";
import type { ChatRequest, Model } from "../../../runtime/model/types.ts";
import { isWellFormed } from "../../../verify/evaluation/scenarios/model-agent.ts";
import { type Budget, isOverBudget } from "../../run/budget.ts";
import { noRevision } from "../workspace/answer.ts";

const TURNS = 40;
/** Turns in a row with no call that could be run. */
const PATIENCE = 3;
const ANSWER_TOKENS = 16_384;
const CHARACTERS_PER_TOKEN = 3;
const FORGOTTEN = "(Left out to save room. Ask again if you need it.)";

/** A tool gives text for the model, or the conversation's outcome. A HardeError goes to the model as text. */
export interface Tool<T> {
  description: string;
  /** Each is text, and is described here. One whose description starts with "Optional" may be left out. */
  parameters: Record<string, string>;
  run(args: Record<string, string | undefined>): Promise<string | { outcome: T }>;
}

export interface Talk {
  model: Model;
  budget: Budget;
  seed: number;
}

const requiredOf = ({ parameters }: Tool<unknown>) =>
  Object.keys(parameters).filter((name) => !parameters[name]?.startsWith("Optional"));

function offered(tools: Record<string, Tool<unknown>>): ChatRequest["tools"] {
  return Object.entries(tools).map(([name, tool]) => {
    const properties = Object.entries(tool.parameters).map(([key, description]) => [
      key,
      { type: "string", description },
    ]);
    const parameters = { type: "object", properties: Object.fromEntries(properties), required: requiredOf(tool) };
    return { type: "function", function: { name, description: tool.description, parameters } };
  });
}

/** Gives the call to make, or what is wrong with it. */
function readCall<T>(tools: Record<string, Tool<T>>, name: string, json: unknown) {
  const tool = Object.hasOwn(tools, name) ? tools[name] : undefined;
  if (!tool) return `There is no such tool. Use ${Object.keys(tools).join(", ")}.`;
  const args = answeredJson(json || "{}");
  if (typeof args !== "object" || !args) return "The arguments are not a JSON object.";
  const given = Object.entries(args).filter(([, value]) => ["string", "number"].includes(typeof value));
  const texts = Object.fromEntries(given.map(([key, value]) => [key, String(value)]));
  const missing = requiredOf(tool).filter((key) => texts[key] === undefined);
  return missing.length ? `Give ${missing.join(" and ")} as text.` : () => tool.run(texts);
}

/** The oldest results go first, and the task never. */
function makeRoom(messages: Message[], room: number): void {
  let size = JSON.stringify(messages).length;
  for (const message of messages.slice(0, -1)) {
    if (size <= room || message.role !== "tool" || message.content.length <= FORGOTTEN.length) continue;
    size -= message.content.length - FORGOTTEN.length;
    message.content = FORGOTTEN;
  }
}

/** A tool loop, until a tool gives an outcome. Nothing in it depends on the clock, so a resumed run asks the same again. */
export async function converse<T>(
  { model, budget, seed }: Talk,
  task: string,
  tools: Record<string, Tool<T>>,
): Promise<T> {
  const messages: Message[] = [
    { role: "system", content: `Work through the tools, in at most ${TURNS} turns, and finish by calling submit.` },
    { role: "user", content: task },
  ];
  const maxTokens = Math.min(ANSWER_TOKENS, Math.floor(model.contextTokens / 4));
  for (let [turn, idle] = [0, 0]; turn < TURNS; turn++) {
    if (idle++ === PATIENCE)
      throw noRevision({ message: `the model ${model.name} made no usable tool call in ${PATIENCE} turns` });
    budget.check();
    makeRoom(messages, (model.contextTokens - maxTokens) * CHARACTERS_PER_TOKEN);
    const { message } = await model.chat({ messages, tools: offered(tools), maxTokens, seed }).catch((error) => {
      if (!["model-cut-off", "model-nonsense"].includes(error.code)) throw error;
      throw noRevision({ message: error.message, fix: "Write less in one turn." });
    });
    const calls = Array.isArray(message.tool_calls) ? message.tool_calls.filter(isWellFormed) : [];
    messages.push({
      ...message,
      role: "assistant",
      content: message.content ?? "",
      tool_calls: calls.length ? calls : undefined,
    } as Message);
    if (calls.length === 0) messages.push({ role: "user", content: "Call a tool. When you are done, call submit." });

    for (const { id, function: written } of calls) {
      const call = readCall(tools, written.name, written.arguments);
      if (typeof call !== "string") idle = 0;
      const answer = typeof call === "string" ? call : await call().catch(asText);
      if (typeof answer !== "string") return answer.outcome;
      messages.push({ role: "tool", tool_call_id: id, content: answer });
    }
  }
  throw noRevision({ message: `the model ${model.name} submitted nothing in ${TURNS} turns` });
}

function asText(error: unknown): string {
  if (error instanceof HardeError && !isOverBudget(error)) return error.message;
  throw error;
}
