import type { ChatCompletionFunctionTool, ChatCompletionMessage, ChatCompletionMessageParam } from "openai/resources";

/** An OpenAI-compatible server. Plain JSON, so that it can be handed to a worker. */
export interface ModelOptions {
  name: string;
  /** Defaults to `OPENAI_BASE_URL`, then to OpenAI. */
  url?: string | undefined;
  /** With no `url`, defaults to `OPENAI_API_KEY`. */
  key?: string | undefined;
  timeoutMs?: number | undefined;
  retries?: number | undefined;
  /** The tokens that may be spent in all. After that every request fails. */
  tokenBudget?: number | undefined;
  /** The tokens that one request may hold. Longer trajectories are windowed. */
  contextTokens?: number | undefined;
  /** A directory that keeps answers, so that none is paid for twice. Without it they are kept in memory. */
  cache?: string | undefined;
  /** Laid over each request's body, for a server's own switches. `null` leaves a field out. */
  body?: Record<string, unknown> | undefined;
}

export interface ChatRequest {
  messages: ChatCompletionMessageParam[];
  tools?: ChatCompletionFunctionTool[] | undefined;
  /** Asks for a JSON object. */
  json?: boolean | undefined;
  maxTokens?: number | undefined;
  temperature?: number | undefined;
  seed?: number | undefined;
}

export interface ChatReply {
  message: ChatCompletionMessage;
  /** What the answer cost when it was first given. */
  tokens: number;
}

export interface Model {
  name: string;
  contextTokens: number;
  /** Throws a HardeError when the server fails, stalls, cuts its answer off, or the budget is spent. */
  chat(request: ChatRequest): Promise<ChatReply>;
}

/** The model that an agent already has, as a plain function. */
export interface AgentModel {
  /** Answers are cached by it, so it must tell one model from another. */
  name: string;
  /** Calls the model with no tools and no guard. It throws if the model fails or is cut off. */
  ask(
    messages: { role: "system" | "user"; content: string }[],
    options: { maxTokens: number; signal: AbortSignal },
  ): Promise<{ text: string; tokens?: number | undefined }>;
  contextTokens?: number | undefined;
  timeoutMs?: number | undefined;
}
