import { spawn } from "node:child_process";
import { once } from "node:events";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { directory } from "../support/directory.ts";
import { listening } from "../support/listening.ts";
import { MARKER_LIBRARY, markerFlags, PLANTED } from "../support/marker-library.ts";
import { EVERYTHING, proxy } from "./clients.ts";

const SCRIPT = "test/mcp/stateless-server.mjs";
const HOUSE = [process.execPath, SCRIPT];
const flags = () => markerFlags(directory(MARKER_LIBRARY));
const overHttp = async (...args) => (await listening(["proxy", "mcp", "--port", "0", ...args])).url;

async function remoteHouse() {
  const child = spawn(process.execPath, [SCRIPT, "--http"]);
  onTestFinished(() => void child.kill());
  return `http://127.0.0.1:${Number(await once(child.stdout, "data"))}/mcp`;
}

async function connect(target, elicit = (_params) => ({})) {
  const options = { capabilities: { elicitation: { form: {} } }, versionNegotiation: { mode: "auto" } };
  const client = new Client({ name: "test", version: "1" }, options);
  client.setRequestHandler("elicitation/create", ({ params }) => elicit(params));
  await client.connect(
    typeof target === "string"
      ? new StreamableHTTPClientTransport(new URL(target))
      : new StdioClientTransport({ command: target[0], args: target.slice(1), stderr: "ignore" }),
  );
  onTestFinished(() => client.close());
  return client;
}

async function several() {
  const mcpServers = { near: { command: process.execPath, args: [SCRIPT] }, far: { url: await remoteHouse() } };
  return proxy(...flags(), "--config", `${directory({ "mcp.json": JSON.stringify({ mcpServers }) })}/mcp.json`);
}

test.each([
  ["over stdio", "", async () => proxy(...flags(), "--", ...HOUSE)],
  ["over HTTP on both sides", "", async () => overHttp(...flags(), "--url", await remoteHouse())],
  ["with several servers", "far__", several],
])("protocol 2026-07-28 is guarded %s", async (_how, prefix, start) => {
  const asked = [];
  const approvals = [false, true];
  const client = await connect(await start(), ({ message }) => {
    asked.push(message);
    return {
      action: "accept",
      content: message.startsWith("harde") ? { approve: approvals.shift() } : { colour: "red" },
    };
  });
  const call = (name, text, options) => client.callTool({ name: prefix + name, arguments: { text } }, options);
  expect(client.getNegotiatedProtocolVersion()).toBe("2026-07-28");
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain(`${prefix}echo`);

  expect((await call("echo", `Héllo. ${PLANTED}`, { onprogress() {} })).content[0].text).toMatch(/^Héllo\. [^<]*$/);
  expect((await call("echo", "forbidden")).isError).toBe(true);
  expect((await call("paint", "delicate")).isError).toBe(true);
  expect((await call("paint", `delicate ${PLANTED}`)).content[0].text).toBe("red second coat");
  const approval = expect.stringContaining("wants approval");
  expect(asked).toEqual([approval, approval, expect.stringMatching(/^Which colour\? delicate [^<]*$/)]);

  const changed = new Promise((resolve) => client.setNotificationHandler("notifications/tools/list_changed", resolve));
  const subscription = await client.listen({ toolsListChanged: true });
  await call("extend");
  await changed;
  await subscription.close();
});

test("discovery carries the harness's prompt, and an older server is still reached", async () => {
  expect((await connect(proxy("--", ...HOUSE))).getInstructions()).toMatch(/^A house\.\n\n\w/);
  const url = await overHttp("--harness", "none", "--", ...EVERYTHING);
  for (const target of [url, proxy("--harness", "none", "--url", url)]) {
    expect((await connect(target)).getNegotiatedProtocolVersion()).toMatch(/^2025/);
  }
});

test("over HTTP an approval works once and for one call, headers must match, and no session is dropped unasked", async () => {
  const url = await overHttp(...flags(), "--max-sessions", "2", "--", ...HOUSE);
  async function post(text, params = {}, more = {}) {
    const _meta = {
      "io.modelcontextprotocol/protocolVersion": "2026-07-28",
      "io.modelcontextprotocol/clientCapabilities": { elicitation: {} },
      ...params._meta,
    };
    const request = {
      jsonrpc: "2.0",
      id: 1,
      method: "tools/call",
      params: { name: "echo", arguments: { text }, ...params, _meta },
    };
    const headers = { "mcp-protocol-version": "2026-07-28", "mcp-method": "tools/call", "mcp-name": "echo", ...more };
    return fetch(url, { method: "POST", headers, body: JSON.stringify(request) });
  }
  const result = async (...args) => (await (await post(...args)).json()).result;
  const yes = ({ requestState, inputRequests }) => ({
    requestState,
    inputResponses: { [Object.keys(inputRequests)[0]]: { action: "accept", content: { approve: true } } },
  });

  const long = `delicate ${"a ".repeat(5000)}tail`;
  const question = await result(long);
  expect(JSON.stringify(question.inputRequests)).toContain("tail");
  expect((await result("delicate too", yes(question))).resultType).toBe("input_required");
  const approval = yes(await result("delicate"));
  expect((await result("delicate", approval)).content[0].text).toBe("delicate");
  expect((await result("delicate", approval)).resultType).toBe("input_required");

  const both = await Promise.all(
    ["a", "b"].map(async (text) => (await post(text, { _meta: { progressToken: 7 } })).text()),
  );
  expect(both).toEqual(
    ["a", "b"].map((text) => expect.stringMatching(RegExp(`"progressToken":7.*"text":"${text}"`, "s"))),
  );
  expect((await post("a", {}, { "mcp-name": "paint" })).status).toBe(400);

  const as = async (name) => (await post("a", {}, { "x-harde-session": name })).status;
  expect([await as("one"), await as("two")]).toEqual([200, 503]);
  await fetch(url, { method: "DELETE", headers: { "x-harde-session": "one" } });
  expect(await as("two")).toBe(200);
});
