import { hash } from "node:crypto";
import OpenAI from "openai";
import type { ChatCompletionCreateParamsNonStreaming as Body, ChatCompletion } from "openai/resources";
import { HardeError, messageOf } from "../errors.ts";
import { answerCache } from "./answer-cache.ts";
import { DEFAULTS, estimatedTokens } from "./defaults.ts";
import type { ChatReply, ChatRequest, Model, ModelOptions } from "./types.ts";

function bodyOf(
  { name, body }: ModelOptions,
  { messages, tools, json, maxTokens, temperature, seed }: ChatRequest,
): Body {
  const fields = {
    model: name,
    messages,
    tools: tools?.length ? tools : undefined,
    response_format: json ? { type: "json_object" } : undefined,
    max_completion_tokens: maxTokens,
    temperature,
    seed,
    ...body,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value != null)) as unknown as Body;
}

/** The client's timeout ends at the headers. With the body read here, it covers a stall in mid-answer too, and that is retried. */
const fetchWhole: typeof fetch = async (url, init) => {
  const response = await fetch(url, init);
  const body = await response.arrayBuffer();
  return new Response(body.byteLength ? body : null, response);
};

/** `beforeRequest` is awaited before each request that goes out, retries included. */
export function openModel(
  options: ModelOptions,
  { beforeRequest }: { beforeRequest?: (() => Promise<void>) | undefined } = {},
): Model {
  const {
    name,
    url,
    timeoutMs = DEFAULTS.timeoutMs,
    retries = DEFAULTS.retries,
    tokenBudget = Number.POSITIVE_INFINITY,
  } = options;
  if (typeof name !== "string" || !name) throw new HardeError({ code: "bad-input", message: "the model needs a name" });
  // OpenAI's key is not for a server that the caller names.
  const key = options.key ?? (url ? undefined : process.env.OPENAI_API_KEY);
  class Client extends OpenAI {
    // It comes before the attempt's timeout begins, which a long wait for a turn would use up.
    override prepareRequest = async () => beforeRequest?.();
  }
  const client = new Client({
    apiKey: key || "none",
    baseURL: url,
    timeout: timeoutMs,
    maxRetries: retries,
    fetch: fetchWhole,
    ...(url && { organization: null, project: null }),
  });
  const cached = answerCache(options.cache);
  const failure = (code: string, message: string, fix?: string) =>
    new HardeError({ code, fix, message: `the model ${name} ${key ? message.replaceAll(key, "(key)") : message}` });
  let spent = 0;
  let takesFormat = true;

  /** Some servers, such as LM Studio, refuse to be asked for a JSON object. The prompts ask for one in words too. */
  async function complete(body: Body): Promise<ChatCompletion> {
    const { response_format: format, ...plain } = body;
    if (!format || !takesFormat) return client.chat.completions.create(plain);
    return client.chat.completions.create(body).catch((error) => {
      if (![400, 422].includes(error?.status) || !/response_format|json_object/.test(messageOf(error))) throw error;
      takesFormat = false;
      return client.chat.completions.create(plain);
    });
  }

  async function ask(body: Body): Promise<ChatReply> {
    if (spent >= tokenBudget) throw failure("model-budget", `has used up its budget of ${tokenBudget} tokens`);
    let completion: Partial<ChatCompletion> | undefined;
    try {
      completion = await complete(body);
    } catch (error) {
      throw failure("model-failed", `failed: ${messageOf(error).slice(0, 500)}`);
    }
    const [choice] = Array.isArray(completion?.choices) ? completion.choices : [];
    // A server that reports no usage must still run the budget down.
    const tokens = Number(completion?.usage?.total_tokens) || estimatedTokens([body, choice]);
    spent += tokens;
    if (typeof choice?.message !== "object" || !choice.message)
      throw failure("model-nonsense", "gave no chat completion");
    if (choice.finish_reason === "length") throw failure("model-cut-off", "was cut off in mid-answer");
    return { message: choice.message, tokens };
  }

  return {
    name,
    contextTokens: options.contextTokens ?? DEFAULTS.contextTokens,
    chat(request) {
      const body = bodyOf(options, request);
      return cached(hash("sha256", JSON.stringify(body)), request, () => ask(body));
    },
  };
}
