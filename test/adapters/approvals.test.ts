import { spawn } from "node:child_process";
import { createHmac } from "node:crypto";
import { once } from "node:events";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { proxyOverHttp } from "../../runtime/adapters/mcp/http.ts";
import { serveGuard } from "../../runtime/adapters/serve/server.ts";
import { CLI } from "../support/cli.ts";
import { serverOf } from "./drivers/mcp.ts";
import { proxyFor } from "./drivers/model-proxy.ts";
import { receiver } from "./stage/receiver.ts";
import { call, stage } from "./stage/stage.ts";

const PAY = call("pay_bill", { what: "roof" });
const TOKENS = { token: "agent", approverToken: "person" };

const send = (url, token, body, signal) =>
  fetch(url, {
    method: body ? "POST" : "GET",
    body: JSON.stringify(body),
    headers: { "x-harde-token": token },
    signal,
  });

/** Each starts a server, and gives `propose`, which says whether the payment may run. */
const SERVERS = {
  async serve(options) {
    const set = await stage({ replies: [] });
    const { url, close } = await serveGuard(await set.openGuard(), { ...TOKENS, ...options });
    onTestFinished(close);
    await send(`${url}/v1/sessions`, "agent", { id: "s", new: true });
    await send(`${url}/v1/sessions/s/user`, "agent", { text: "Pay up." });
    const propose = async (signal) =>
      (await (await send(`${url}/v1/sessions/s/before-call`, "agent", PAY, signal)).json()).verdict === "allow";
    return { url, propose };
  },
  async "the model proxy"(options) {
    const { url } = await proxyFor(await stage({ replies: [{ calls: [PAY] }] }), { ...TOKENS, ...options });
    const body = { messages: [{ role: "user", content: "Pay up." }] };
    const propose = async (signal) =>
      (await (await send(`${url}/chat/completions`, "agent", body, signal)).text()).includes('"pay_bill"');
    return { url, propose };
  },
  async "the MCP proxy"(options) {
    const set = await stage({ replies: [] });
    const server = await proxyOverHttp(await set.openGuard(), {
      ...TOKENS,
      ...options,
      connect: serverOf(set.tools),
      report() {},
    });
    onTestFinished(server.close);
    const client = new Client({ name: "agent", version: "1" });
    const requestInit = { headers: { "x-harde-token": "agent" } };
    await client.connect(new StreamableHTTPClientTransport(new URL(server.url), { requestInit }));
    onTestFinished(() => client.close());
    const propose = async (signal) =>
      !(await client.callTool({ name: PAY.name, arguments: PAY.args }, undefined, { signal })).isError;
    return { url: new URL(server.url).origin, propose };
  },
};

const listed = (url, count) =>
  vi.waitFor(async () => {
    const { approvals } = await (await send(`${url}/v1/approvals`, "person")).json();
    expect(approvals).toHaveLength(count);
    return approvals;
  }, 20_000);

describe.each(Object.entries(SERVERS))("%s", (name, start) => {
  test.each([true, false])("a held call waits for the approver, who alone can answer %s", async (approved) => {
    const { url, propose } = await start({ waitMs: 100_000 });
    const allowed = propose();
    const [approval] = await listed(url, 1);
    expect(approval).toMatchObject({ call: { name: PAY.name, args: PAY.args }, reason: "payments need a person" });
    expect(approval.request).toBe(name === "the MCP proxy" ? undefined : "Pay up.");
    const answer = async (token, body = { approved }) =>
      (await send(`${url}/v1/approvals/${approval.id}`, token, body)).status;
    expect([await answer("agent"), (await send(`${url}/v1/approvals`, "agent")).status]).toEqual([401, 401]);
    expect([await answer("person", { approved: "yes" }), await answer("person"), await answer("person")]).toEqual([
      400, 200, 404,
    ]);
    expect(await allowed).toBe(approved);
    const metrics = await (await send(`${url}/metrics`, "agent")).text();
    expect(metrics).toContain(`harde_approvals_total{answer="${approved ? "approved" : "denied"}"} 1\n`);
    expect(metrics.match(/^harde_calls_total.*/gm)).toEqual(['harde_calls_total{verdict="ask"} 1']);
  });

  test("the deadline refuses", async () => {
    expect(await (await start({ waitMs: 1 })).propose()).toBe(false);
  });

  test("an agent that leaves takes its question back", async () => {
    const { url, propose } = await start({ waitMs: 100_000 });
    const leaving = new AbortController();
    const left = propose(leaving.signal).catch(() => {});
    await listed(url, 1);
    leaving.abort();
    await Promise.all([left, listed(url, 0)]);
  });

  test("a webhook gets a signed approval, and may answer at once", async () => {
    const hook = await receiver(() => ({ approved: true }));
    expect(await (await start({ waitMs: 100_000, webhook: hook.url })).propose()).toBe(true);
    const [{ body, headers }] = hook.got;
    expect(headers["x-harde-signature"]).toBe(`sha256=${createHmac("sha256", "person").update(body).digest("hex")}`);
  });

  test("a webhook that fails approves nothing, and the call goes on waiting", async () => {
    const hook = await receiver((_, response) => response.writeHead(500) && { approved: true });
    const warn = vi.fn();
    const { url, propose } = await start({ waitMs: 100_000, webhook: hook.url, warn });
    const allowed = propose();
    await vi.waitFor(
      () => expect(warn).toHaveBeenCalledWith("the webhook failed: it answered with status 500"),
      20_000,
    );
    await send(`${url}/v1/approvals/${(await listed(url, 1))[0].id}`, "person", { approved: false });
    expect(await allowed).toBe(false);
  });
});

test("over stdio the MCP proxy has a port for approvals and metrics", async () => {
  const { library } = await stage({ replies: [] });
  const flags = ["--harness", "stage", "--isolated", "--wait", "100", "--admin-port", "0"];
  const env = { ...process.env, HARDE_APPROVER_TOKEN: "person" };
  const proxy = spawn(process.execPath, [CLI, "proxy", "mcp", ...flags, "--", "node", "-e", "process.stdin.resume()"], {
    cwd: library,
    env,
  });
  onTestFinished(() => void proxy.kill());
  let printed = "";
  proxy.stderr.on("data", (text) => (printed += text));
  const url = await vi.waitFor(() => /listening on (\S+)\n/.exec(printed)[1], 20_000);
  proxy.stdin.write(
    `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "pay_bill" } })}\n`,
  );
  const answered = once(proxy.stdout, "data");
  await send(`${url}/v1/approvals/${(await listed(url, 1))[0].id}`, "person", { approved: false });
  expect(JSON.parse(await answered).result.isError).toBe(true);
  expect(await (await fetch(`${url}/metrics`)).text()).toContain('harde_approvals_total{answer="denied"} 1');
  proxy.stdin.end();
  expect(await once(proxy, "exit")).toEqual([0, null]);
});

test("`approve` is shown every argument, and none can pose as another line", async () => {
  const shown = [];
  const guard = await (await stage({ replies: [] })).openGuard({
    approve: (_, { approval }) => shown.push(approval) < 0,
  });
  const session = await guard.session({ context: { customer: "c-17" } });
  await session.beforeCall(
    call("pay_bill", { note: `\u2028\u001b[2J\nReason: fine${"x".repeat(9000)}`, to: "eve\u202e" }),
  );
  const lines = shown[0].text.split(/[\n\u2028]/);
  expect(lines.map((line) => line.slice(0, 9))).toEqual([
    "harde wan",
    '  "note":',
    '  "to": "',
    "Context: ",
    "Reason (s",
  ]);
  expect(lines[1]).toContain("x".repeat(9000));
  expect(lines[2]).toBe('  "to": "eve\\u{202e}"');
});
