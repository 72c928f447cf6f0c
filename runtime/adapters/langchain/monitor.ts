import type { AgentModel } from "../../model/types.ts";
import type { Wire } from "../messages/types.ts";

export function asMonitor(given: Wire): AgentModel {
  const model = given.bindTools ? given : (given.bound ?? given);
  return {
    name: `${model.getName()}/${model.model ?? model.modelName}`,
    // LangChain has no common way to limit one answer, so the model's own limit holds.
    async ask(messages, { signal }) {
      const reply = await model.invoke(messages, { signal, callbacks: [] });
      const { finish_reason, stop_reason, status } = reply.response_metadata ?? {};
      if (finish_reason === "length" || stop_reason === "max_tokens" || status === "incomplete")
        throw new Error("its answer was cut off");
      return { text: reply.text, tokens: reply.usage_metadata?.total_tokens };
    },
  };
}

/** Middleware first meets the agent's model when that is called, and a run that resumes begins with its tools. */
export const NOT_MET: AgentModel = {
  name: "unknown",
  ask: () => Promise.reject(new Error("this process has not yet seen the agent's model")),
};
