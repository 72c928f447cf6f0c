import { type AgentMiddleware, createMiddleware, type Runtime } from "langchain";
import type { Guard } from "../guard/types.ts";
import { type AdapterOptions, Agents } from "./conversation/agents.ts";
import { askModel } from "./langchain/model-call.ts";
import { asMonitor, NOT_MET } from "./langchain/monitor.ts";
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
  let monitor = NOT_MET;
  function whereabouts(runtime: Wire): AdapterOptions {
    const { id = runtime.configurable?.thread_id, context } =
      typeof options === "function" ? options(runtime) : options;
    return { id: id?.toString(), context };
  }
  return createMiddleware({
    name: "harde",
    async wrapModelCall(request: Wire, handler) {
      const model = (await request.model._getModelInstance?.()) ?? request.model;
      monitor = asMonitor(model);
      return askModel(agents, { ...whereabouts(request.runtime), model: monitor }, { ...request, model }, handler);
    },
    wrapToolCall(request, handler) {
      // Without its monitor a replay withholds results, so the next request must not continue that session.
      const once = agents.needsModel && monitor === NOT_MET;
      return runCall(agents, { ...whereabouts(request.runtime), model: monitor, once }, request, handler);
    },
  });
}
