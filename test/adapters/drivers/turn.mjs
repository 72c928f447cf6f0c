// One turn of a conversation, in a process of its own and through the package's public entries. It reads the history
// from stdin, and prints the new history and the tools that ran.
import { json } from "node:stream/consumers";
import { openGuard } from "harde";

const [sdk, library, baseURL] = process.argv.slice(2);
const guard = await openGuard({ library, harness: "stage" });
const { history, results } = await json(process.stdin);
const ran = [];
const parameters = { type: "object", properties: {}, required: [], additionalProperties: true };
const tools = Object.entries(results).map(([name, result]) => ({ name, run: async () => ran.push(name) && result }));
const server = { baseURL, apiKey: "none" };

const TURNS = {
  async ai() {
    const { generateText, jsonSchema, stepCountIs } = await import("ai");
    const { createOpenAI } = await import("@ai-sdk/openai");
    const { withGuard } = await import("harde/ai");
    const entries = tools.map(({ name, run }) => [name, { inputSchema: jsonSchema(parameters), execute: run }]);
    const settings = { model: createOpenAI(server).chat("scripted"), tools: Object.fromEntries(entries) };
    const result = await generateText({ ...withGuard(guard, settings), messages: history, stopWhen: stepCountIs(5) });
    return [...history, ...result.responseMessages];
  },
  async "openai-agents"() {
    const { Agent, OpenAIProvider, tool } = await import("@openai/agents");
    const { guardedRunner } = await import("harde/openai-agents");
    const made = tools.map(({ name, run }) => tool({ name, description: "", parameters, strict: false, execute: run }));
    const runner = guardedRunner(guard, { modelProvider: new OpenAIProvider(server), tracingDisabled: true });
    return (await runner.run(new Agent({ name: "keeper", model: "scripted", tools: made }), history)).history;
  },
  async langchain() {
    const { createAgent, tool } = await import("langchain");
    const { ChatOpenAI } = await import("@langchain/openai");
    const { guardMiddleware } = await import("harde/langchain");
    const agent = createAgent({
      model: new ChatOpenAI({ model: "scripted", apiKey: "none", configuration: { baseURL } }),
      tools: tools.map(({ name, run }) => tool(run, { name, schema: parameters })),
      middleware: [guardMiddleware(guard)],
    });
    return (await agent.invoke({ messages: history })).messages;
  },
};

console.log(JSON.stringify({ history: await TURNS[sdk](), ran }));
