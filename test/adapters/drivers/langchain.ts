import { Command, MemorySaver } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent, tool } from "langchain";
import { guardMiddleware } from "../../../runtime/adapters/langchain.ts";

const outputOf = (result) =>
  result.image
    ? [
        { type: "text", text: result.text },
        { type: "image_url", image_url: { url: `data:image/png;base64,${result.image}` } },
      ]
    : result;

export const settingsOf = (stage, useResponsesApi = false) => ({
  model: new ChatOpenAI({
    model: "scripted",
    apiKey: "none",
    maxRetries: 0,
    useResponsesApi,
    configuration: { baseURL: stage.model.url },
  }),
  systemPrompt: stage.system,
  tools: stage.tools.map(({ name, description, parameters, run }) =>
    tool(async () => outputOf(run()), { name, description, schema: parameters }),
  ),
});

/** An approval is answered in a new process, from the checkpoint. */
export const langchainDriver = (useResponsesApi, streamed) => async (stage) => {
  const checkpointer = new MemorySaver();
  const config = { configurable: { thread_id: "home" } };
  const open = async () => {
    const middleware = [guardMiddleware(await stage.openGuard())];
    return createAgent({ ...settingsOf(stage, useResponsesApi), checkpointer, middleware });
  };
  let agent = await open();
  const restart = async () => {
    agent = await open();
  };

  async function proceed(input, shown) {
    if (!streamed) await agent.invoke(input, config);
    else {
      for await (const [message] of await agent.stream(input, { ...config, streamMode: "messages" })) {
        if (message.type === "ai") shown.push(message.text);
      }
    }
    const { tasks, values } = await agent.graph.getState(config);
    const [request] = tasks.flatMap((task) => task.interrupts);
    if (!request) return streamed ? shown : [values.messages.at(-1).text];
    if (!stage.approve && !stage.inConversation) return shown;
    if (stage.approve) await restart();
    const [{ name, description }] = request.value.actionRequests;
    const type = stage.approve?.(name, description) ? "approve" : "reject";
    return proceed(new Command({ resume: { decisions: [{ type }] } }), shown);
  }

  return { restart, say: (content) => proceed({ messages: [{ role: "user", content }] }, []) };
};
