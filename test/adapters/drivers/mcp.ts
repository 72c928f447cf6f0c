import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { onTestFinished } from "vitest";
import { proxyOverHttp } from "../../../runtime/adapters/mcp/http.ts";
import { connect } from "../../mcp/clients.ts";
import { asBlocks, attempt, ownLoop } from "./own-loop.ts";

/** The stage's tools, behind the SDK's own server. */
export const serverOf = (tools) => async (listener) => {
  const server = new Server({ name: "house", version: "1" }, { capabilities: { tools: {} } });
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: tools.map(({ name, description, parameters }) => ({ name, description, inputSchema: parameters })),
  }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
    const result = attempt(tools.find(({ name }) => name === params.name));
    return { content: asBlocks(result), isError: result.isError };
  });
  const [near, far] = InMemoryTransport.createLinkedPair();
  near.onmessage = listener.message;
  await server.connect(far);
  return near;
};

export async function mcpDriver(stage) {
  const { url, close } = await proxyOverHttp(await stage.openGuard(), { connect: serverOf(stage.tools), report() {} });
  onTestFinished(close);
  const person = ({ message }) => ({
    action: "accept",
    content: { approve: stage.approve(/for (\w+)/.exec(message)[1], message) },
  });
  const { client, call } = await connect(url, { elicit: stage.approve && person });
  const link = {
    prompt: client.getInstructions(),
    ...(await client.listTools()),
    run: ({ name, args }) => call(name, args),
  };
  return { say: ownLoop(stage, link) };
}
