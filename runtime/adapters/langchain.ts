import { type AgentMiddleware, createMiddleware, type Runtime } from "langchain";
import type { Guard } from "../guard/types.ts";
import { type AdapterOptions, Agents } from "./conversation/agents.ts";
import { askModel } from "./langchain/model-call.ts";
import { runCall } from "./langchain/tool-call.ts";
import type { Wire } from "./messages/types.ts";

export type { AdapterOptions };

/**
 * Middleware that guards an agent. The session's id is the graph's `thread_id`, unless the options give one.
 *
 *     createAgent({ model, tools, middleware: [guardMiddleware(guard)] });
 */
export function guardMiddleware<Context = unknown>(
  guard: Guard,
  options: AdapterOptions | ((runtime: Runtime<Context>) => AdapterOptions) = {},
): AgentMiddleware {
  const agents = Agents.of(guard);
  function whereabouts(runtime: Wire): AdapterOptions {
    const { id = runtime.configurable?.thread_id, context } =
      typeof options === "function" ? options(runtime) : options;
    return { id: id?.toString(), context };
  }
  return createMiddleware({
    name: "harde",
    async wrapModelCall(request: Wire, handler) {
      const model = (await request.model._getModelInstance?.()) ?? request.model;
      return askModel(agents, whereabouts(request.runtime), { ...request, model }, handler);
    },
    wrapToolCall(request, handler) {
      return runCall(agents, whereabouts(request.runtime), request, handler);
    },
  });
}
