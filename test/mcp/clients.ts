import { createRequire } from "node:module";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import * as mcp from "@modelcontextprotocol/sdk/types.js";
import { onTestFinished } from "vitest";
import { CLI } from "../support/cli.ts";

const { resolve } = createRequire(import.meta.url);
export const EVERYTHING = [process.execPath, resolve("@modelcontextprotocol/server-everything/dist/index.js")];
export const FILESYSTEM = [process.execPath, resolve("@modelcontextprotocol/server-filesystem/dist/index.js")];
export const proxy = (...args) => [process.execPath, CLI, "proxy", "mcp", "--isolated", ...args];

/** The SDK's own client, on a command or a URL. It answers what servers ask, and keeps the questions in `asked`. */
export async function connect(target, { elicit, env, headers, roots } = {}) {
  const capabilities = { sampling: {}, ...(roots && { roots: {} }), ...(elicit && { elicitation: {} }) };
  const client = new Client({ name: "test", version: "1" }, { capabilities });
  const asked = [];
  const answer = (schema, reply) =>
    client.setRequestHandler(schema, ({ params }) => {
      asked.push(params);
      return reply(params);
    });
  answer(mcp.CreateMessageRequestSchema, () => ({
    model: "m",
    role: "assistant",
    content: { type: "text", text: "Four." },
  }));
  if (roots) client.setRequestHandler(mcp.ListRootsRequestSchema, () => ({ roots }));
  if (elicit) answer(mcp.ElicitRequestSchema, elicit);
  await client.connect(
    typeof target === "string"
      ? new StreamableHTTPClientTransport(new URL(target), { requestInit: { headers } })
      : new StdioClientTransport({ command: target[0], args: target.slice(1), env, stderr: "ignore" }),
  );
  onTestFinished(() => client.close());
  const call = (name, args = {}, options = {}) => client.callTool({ name, arguments: args }, undefined, options);
  return { client, call, asked };
}
