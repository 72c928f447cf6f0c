// The SDK's own server for protocol 2026-07-28: over stdio, or with --http on a free port, which it prints.
import { serve } from "@hono/node-server";
import { acceptedContent, createMcpHandler, inputRequired, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

const said = (text) => ({ content: [{ type: "text", text }] });
const COLOUR = { type: "object", properties: { colour: { type: "string" } } };

function build() {
  const server = new McpServer({ name: "house", version: "1" }, { instructions: "A house." });
  const inputSchema = z.object({ text: z.string().meta({ "x-mcp-header": "Text" }) });
  server.registerTool("echo", { inputSchema }, async ({ text }, { mcpReq }) => {
    const progressToken = mcpReq._meta?.progressToken;
    const step = { method: "notifications/progress", params: { progressToken, progress: 1 } };
    if (progressToken !== undefined) await mcpReq.notify(step);
    return said(text);
  });
  server.registerTool("paint", { inputSchema }, ({ text }, { mcpReq }) => {
    const answer = acceptedContent(mcpReq.inputResponses, "colour");
    if (answer) return said(`${answer.colour} ${mcpReq.requestState()}`);
    const colour = inputRequired.elicit({ message: `Which colour? ${text}`, requestedSchema: COLOUR });
    return inputRequired({ inputRequests: { colour }, requestState: "second coat" });
  });
  server.registerTool("extend", {}, () => {
    if (handler) handler.notify.toolsChanged();
    else server.sendToolListChanged();
    return said("Done.");
  });
  return server;
}

const handler = process.argv.includes("--http") && createMcpHandler(build);
if (handler)
  serve({ fetch: (request) => handler.fetch(request), hostname: "127.0.0.1", port: 0 }, ({ port }) =>
    console.log(port),
  );
else serveStdio(build);
