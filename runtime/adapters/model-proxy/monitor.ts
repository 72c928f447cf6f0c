import type { AgentModel } from "../../model/types.ts";
import { wordsIn } from "../messages/parts.ts";
import type { Wire } from "../messages/types.ts";
import { wholeReply } from "./deliver.ts";
import type { Dialect } from "./dialect.ts";
import { deploymentIn } from "./routes.ts";
import type { Ask, Target } from "./upstream.ts";

/** The model that a request names, asked through the same API and with the same credentials. */
export function upstreamModel(
  dialect: Dialect,
  { model, max_tokens }: Wire,
  { path, ...target }: Target,
  forward: (target: Target, signal: AbortSignal) => Ask,
): AgentModel {
  // A gateway would answer a repeated key with the reply to the client's own request.
  const { "idempotency-key": _, ...headers } = target.headers;
  const own = { ...target, headers, path: path.replace("/responses/compact", "/responses") };
  return {
    name: deploymentIn(path) ?? String(model),
    async ask(messages, { maxTokens, signal }) {
      const question = dialect.monitor.request({ model, max_tokens }, messages, maxTokens);
      const { reply } = await wholeReply(dialect, forward(own, signal), question).catch((error) => {
        error.response?.resume();
        throw error;
      });
      if (dialect.monitor.isCutOff(reply)) throw new Error("its answer was cut off");
      const { total_tokens, input_tokens, output_tokens } = reply.usage ?? {};
      return {
        text: wordsIn(dialect.readReply(reply)),
        tokens: total_tokens ?? (input_tokens + output_tokens || undefined),
      };
    },
  };
}
