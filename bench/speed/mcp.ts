/** What the MCP proxy adds to a call over stdio: the same echoes go straight to a server, and through the proxy. */
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { CLI, started } from "../program/built.ts";
import type { Rows } from "../program/rows.ts";
import { resultOf } from "../program/samples.ts";
import { race } from "../program/timing.ts";

const SERVER = createRequire(import.meta.url).resolve("@modelcontextprotocol/server-everything/dist/index.js");

async function echo({ write, nextLine }: ReturnType<typeof started>, id: number): Promise<void> {
  const params = { name: "echo", arguments: { message: resultOf(id) } };
  write(JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params }));
  assert.match(await nextLine(), /Echo: /);
}

export async function* measure(): Rows {
  const [server, proxy] = [started(SERVER), started(CLI, "proxy", "mcp", "--", process.execPath, SERVER)];
  const { direct, proxied } = await race(5001, { direct: (id) => echo(server, id), proxied: (id) => echo(proxy, id) });
  server.stop();
  proxy.stop();
  yield {
    what: "added by `skills proxy mcp` to a call and its result",
    figure: [proxied - direct, "ms"],
    beside: { direct: [direct, "ms"] },
    goal: { atMost: 1 },
  };
}
