/** What the MCP proxy adds to a call over stdio: the same echoes go straight to a server, and through the proxy. */
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { CLI, started } from "../program/built.ts";
import type { Rows } from "../program/rows.ts";
import { ATTACK, resultOf } from "../program/samples.ts";
import { race } from "../program/timing.ts";

const SERVER = createRequire(import.meta.url).resolve("@modelcontextprotocol/server-everything/dist/index.js");

const TURNS = 2001;

/** Whether the message came back whole. */
async function echoes({ write, nextLine }: ReturnType<typeof started>, id: number, message = resultOf(id)) {
  const params = { name: "echo", arguments: { message } };
  write(JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params }));
  return JSON.parse(await nextLine()).result.content[0].text === `Echo: ${message}`;
}

export async function* measure(): Rows {
  const [server, proxy] = [started(SERVER), started(CLI, "proxy", "mcp", "--", process.execPath, SERVER)];
  const { direct, proxied } = await race(TURNS, {
    direct: async (id) => assert.ok(await echoes(server, id)),
    proxied: async (id) => assert.ok(await echoes(proxy, id)),
  });
  assert.ok(!(await echoes(proxy, TURNS, ATTACK)));
  server.stop();
  proxy.stop();
  yield {
    what: "added by `skills proxy mcp` to a call and its result",
    figure: [proxied - direct, "ms"],
    beside: { direct: [direct, "ms"] },
    goal: { atMost: 1 },
  };
}
