/** Tools that a model's program calls. The model never proposes these calls, and no history holds their results. */
import { asSchema } from "ai";
import { messageOf } from "../../errors.ts";
import { rewriteJson } from "../../fields.ts";
import type { Agents } from "../conversation/agents.ts";
import type { Thread } from "../conversation/thread.ts";
import type { Wire } from "../messages/types.ts";

export async function lastOf(output: Wire): Promise<unknown> {
  if (!output?.[Symbol.asyncIterator]) return output;
  let last: unknown;
  for await (last of output);
  return last;
}

/** A program cannot pause for the SDK's approval, so an ask is a refusal unless the guard has `approve`. */
export function guardNested(agents: Agents, threadOf: () => Thread, name: string, tool: Wire): Wire {
  async function execute(args: Wire, occasion: Wire) {
    const thread = threadOf();
    const { session } = thread;
    const description = typeof tool.description === "string" ? tool.description : undefined;
    await session.declare([{ name, description, parameters: await asSchema(tool.inputSchema).jsonSchema }]);
    const call = { id: crypto.randomUUID(), name, args };
    const { verdict, feedback } = await session.beforeCall(call);
    if (verdict !== "allow") throw new Error(feedback);
    const clean = async (text: string) => (await session.afterCall(call, text)).content;
    let output: unknown;
    try {
      output = await agents.runTool(thread, async () => lastOf(await tool.execute(args, occasion)));
    } catch (error) {
      const shown = await clean(messageOf(error));
      throw shown === messageOf(error) ? error : new Error(shown);
    }
    if (output === undefined || output === null) await clean("");
    return rewriteJson(output, clean);
  }
  return tool.execute ? { ...tool, execute } : tool;
}
