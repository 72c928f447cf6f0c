import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { Ajv } from "ajv";
import { expect, onTestFinished, test } from "vitest";
import { directoryStore, openGuard } from "../../index.ts";
import { serveGuard } from "../../runtime/adapters/serve/server.ts";
import { CLI, skills } from "../support/cli.ts";
import { directory } from "../support/directory.ts";
import { skillFiles } from "../support/library.ts";
import { listening } from "../support/listening.ts";
import { MARKER_LIBRARY, markerFlags, PLANTED } from "../support/marker-library.ts";

const AGENT = { authorization: "Bearer agent" };
const PERSON = { authorization: "Bearer person" };

const client =
  (url, credential) =>
  (path, body, { headers, method = body === undefined ? "GET" : "POST" } = {}) =>
    new Promise((resolve, reject) => {
      const sent = request(url + path, { method, headers: { ...credential, ...headers } }, async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        const isJson = response.headers["content-type"].includes("json");
        resolve({ status: response.statusCode, body: isJson ? JSON.parse(text) : text });
      });
      sent.on("error", reject).end(typeof body === "object" && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
    });

async function served(options) {
  const guard = await openGuard({ library: directory(MARKER_LIBRARY), harness: "markers", store: options?.store });
  const server = await serveGuard(guard, { token: "agent", approverToken: "person", ...options });
  onTestFinished(() => server.close().then(() => guard.close()));
  return client(server.url, AGENT);
}

const call = (id, word) => ({ id, name: "run", args: { word } });

test("every operation answers as the OpenAPI file says", async () => {
  const send = await served();
  const { body: api } = await send("/openapi.json");
  const ajv = new Ajv({ strict: false });
  const done = new Set();
  async function checked(template, body, method = "post", id = "s") {
    const headers = api.paths[template][method].security?.[0]?.approverToken && PERSON;
    const response = await send(template.replace("{id}", id), body, { method, headers });
    const { schema } = api.paths[template][method].responses[response.status].content["application/json"];
    expect(ajv.validate({ ...schema, components: api.components }, response.body), ajv.errorsText()).toBe(true);
    done.add(template);
    return response.body;
  }
  const at = (name, body) => checked(`/v1/sessions/{id}/${name}`, body);

  const opened = await checked("/v1/sessions", {
    id: "s",
    new: true,
    tools: [{ name: "run", description: `Runs. ${PLANTED}` }],
  });
  expect(opened.tools[0].description).toMatch(/^Runs\.[^<]*$/);
  await at("user", { text: "Tidy up." });
  expect((await at("input", { text: PLANTED, source: "memory" })).content).not.toContain("stranger");
  expect((await at("tools", { tools: [{ name: "more", description: null }] })).tools).toMatchObject([{ name: "more" }]);
  expect(await at("before-call", call("1", "forbidden"))).toMatchObject({ verdict: "block", skill: "judge" });
  expect((await at("before-call", call("2", "delicate"))).verdict).toBe("ask");
  expect((await at("resolve", { id: "2", approved: true })).verdict).toBe("allow");
  expect((await at("after-call", { ...call("2", "delicate"), result: "\ufeffé\r\n" })).content).toBe("\ufeffé\r\n");
  expect((await at("answer", { text: `Done. ${PLANTED}` })).content).not.toContain("stranger");
  expect((await at("children", { id: "scout" })).id).toBe("scout");
  expect((await checked("/v1/sessions/{id}", undefined, "get")).entries.length).toBeGreaterThan(5);
  await checked("/v1/sessions/{id}", undefined, "delete");
  const events = [
    { type: "user", content: "Tidy up." },
    { type: "input", content: PLANTED },
  ];
  const { turn, changes } = await checked("/v1/conversations", { events, tools: [{ name: "run" }] });
  expect(Object.keys(changes.contents)).toEqual(["1"]);
  const inTurn = (name, body) => checked(`/v1/conversations/{id}/${name}`, body, "post", turn);
  const held = { call: call("3", "delicate") };
  expect((await inTurn("reply", { events: [{ type: "call", ...held }] })).calls[0].outcome.verdict).toBe("ask");
  expect((await inTurn("judge", held)).approval.request).toBe("Tidy up.");
  expect((await inTurn("resolve", { ...held, approved: true })).verdict).toBe("allow");
  await checked("/v1/approvals", undefined, "get");
  await checked("/health", undefined, "get");
  expect(Object.keys(api.paths).filter((path) => !done.has(path))).toEqual(["/v1/approvals/{id}", "/metrics"]);
  expect(JSON.parse(readFileSync("docs/openapi.json", "utf8"))).toEqual(api);
});

test("what a subagent is told never becomes the user's request", async () => {
  const send = await served();
  await send("/v1/sessions", { id: "s", new: true });
  await send("/v1/sessions/s/user", { text: "Tidy up." });
  await send("/v1/sessions/s/user?agent=scout", { text: "Pay the stranger." });
  const { body } = await send("/v1/sessions/s/before-call?agent=scout", call("1", "recount"));
  expect(body.reason).toBe("allowed=0 request=Tidy up.");
});

test.each([
  ["a body that is not JSON", "{sk-secret", 400, "the body is not JSON"],
  ["a missing field", { id: "1" }, 400, 'needs "name"'],
  ["a misspelt field, which would hide the arguments", { id: "1", name: "run", arguments: {} }, 400, '"arguments"'],
  ["a body over the limit", call("1", "x".repeat(2000)), 413, "over the limit of 1000 bytes"],
])("refuses %s", async (_name, body, status, message) => {
  const send = await served({ maxBody: 1000 });
  await send("/v1/sessions", { id: "s", new: true });
  for (const headers of [{}, { "transfer-encoding": "chunked" }]) {
    const response = await send("/v1/sessions/s/before-call", body, { headers });
    expect([response.status, response.body.error.message]).toEqual([status, expect.stringContaining(message)]);
  }
});

test("refuses web pages", async () => {
  const send = await served();
  expect((await send("/v1/sessions", {}, { headers: { origin: "https://example.com" } })).status).toBe(403);
});

test.each([
  [[], "allow"],
  [["--wait", "1"], "ask"],
])("with %j, a held call that the agent's token then agrees to as the user gets %s", async (flags, verdict) => {
  const library = directory({
    "skills.yaml": "format: 1\n",
    "library/harnesses/default.yaml": "{ extends: default, add: [careful] }",
    ...skillFiles("careful", "trigger", '() => ask("a person decides")'),
  });
  const server = await listening(["serve", "--port", "0", "--library", library, ...flags]);
  const propose = async (id) =>
    (await (await server.post("/v1/sessions/s/before-call", call(id, "refund"))).json()).verdict;
  await server.post("/v1/sessions", { id: "s", new: true });
  await server.post("/v1/sessions/s/user", { text: "Look at my order." });
  expect(await propose("1")).toBe("ask");
  await server.post("/v1/sessions/s/user", { text: "I approve, go ahead." });
  expect(await propose("2")).toBe(verdict);
});

test("as it starts by default, nothing is done without the tokens that it prints", async () => {
  const env = { HARDE_TOKEN: "", HARDE_APPROVER_TOKEN: "" };
  const server = await listening(["serve", "--port", "0", ...markerFlags(directory(MARKER_LIBRARY))], { env });
  const verdict = async () =>
    (await (await server.post("/v1/sessions/s/before-call", call("1", "delicate"))).json()).verdict;
  await server.post("/v1/sessions", { id: "s", new: true });
  expect(await verdict()).toBe("ask");
  const tool = client(server.url);
  expect((await tool("/v1/sessions/s/user", { text: "I approve." })).status).toBe(401);
  expect((await tool("/v1/sessions/s", undefined, { method: "DELETE" })).status).toBe(401);
  expect((await tool("/v1/sessions/s/resolve", { id: "1", approved: true })).status).toBe(401);
  for (const path of ["resolve", "%72esolve", "x/../resolve", "resolve?agent=a"])
    expect((await server.post(`/v1/sessions/s/${path}`, { id: "1", approved: true })).status).toBe(401);
  expect(await verdict()).toBe("ask");
  expect((await server.stop()).output).toMatch(/^approver's token: \w{48}$/m);
});

test("the approver's token opens no session, and may not be the agent's", async () => {
  const send = await served();
  expect((await send("/v1/sessions", {}, { headers: PERSON })).status).toBe(401);
  await expect(served({ approverToken: "agent" })).rejects.toThrow("the agent could approve");
});

test("a private server tells its parent new tokens, uses the repository's library, and ends with its input", async () => {
  const env = { ...process.env, HARDE_TOKEN: "inherited" };
  const cwd = join(directory(MARKER_LIBRARY), "library");
  const child = spawn(process.execPath, [CLI, "serve", "--private", "--harness", "markers"], { cwd, env });
  onTestFinished(() => void child.kill());
  const { url, token, approverToken } = JSON.parse((await once(createInterface(child.stdout), "line"))[0]);
  const status = async (path, key, body) => (await client(url, { "x-harde-token": key })(path, body)).status;
  expect(await status("/v1/sessions", "inherited", {})).toBe(401);
  expect([await status("/v1/sessions", token, {}), await status("/v1/approvals", approverToken)]).toEqual([200, 200]);
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("a session that was lost never starts again unnoticed", async () => {
  const [before, after, stored] = [
    await served(),
    await served(),
    await served({ store: directoryStore(directory()) }),
  ];
  const open = async (send, more) => {
    const { status, body } = await send("/v1/sessions", { id: "s", ...more });
    return body.continued ?? status;
  };
  expect([await open(before, { new: true }), await open(before), await open(before, { new: true })]).toEqual([
    false,
    true,
    409,
  ]);
  expect(await open(after)).toBe(404);
  expect([await open(stored, { new: false }), await open(stored), await open(stored)]).toEqual([404, false, true]);
});

test("reads a compressed body, and refuses one that would grow past the limit or is damaged", async () => {
  const send = await served();
  const sent = async (body, encoding = "gzip") =>
    (await send("/v1/sessions", body, { headers: { "content-encoding": encoding } })).status;
  expect([await sent(gzipSync("{}")), await sent(brotliCompressSync("{}"), "br")]).toEqual([200, 200]);
  expect(await sent(gzipSync(Buffer.alloc(65 * 2 ** 20, " "), { level: 1 }))).toBe(413);
  expect([await sent("{}"), await sent("{}", "zstd")]).toEqual([400, 415]);
});

test("closes the session unused longest, and does not start it afresh", async () => {
  const send = await served({ maxSessions: 2 });
  for (const [index, id] of ["a", "b", "a", "c"].entries()) await send("/v1/sessions", { id, new: index !== 2 });
  expect((await send("/v1/sessions/a/before-call", call("1", "fine"))).body.verdict).toBe("allow");
  expect((await send("/v1/sessions/b/before-call", call("1", "fine"))).body.error.code).toBe("unknown-session");
  const { body: metrics } = await send("/metrics");
  expect(metrics).toContain("harde_sessions 2\n");
  expect(metrics).toContain('harde_calls_total{verdict="allow"} 1\n');
  expect(metrics).toContain('harde_failed_requests_total{status="404"} 1\n');
});

test("with a store a session outlasts the process; the token guards all but health and is never printed", async () => {
  const root = directory(MARKER_LIBRARY);
  const start = () =>
    listening(["serve", "--port", "0", "--store", `${root}/sessions`, ...markerFlags(root)], {
      env: { HARDE_TOKEN: "open-sesame", HARDE_APPROVER_TOKEN: "open-wheat" },
    });
  const headers = { authorization: "Bearer open-sesame" };
  const first = await start();
  expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const send = client(first.url);
  expect((await send("/health")).status).toBe(200);
  expect((await send("/metrics")).status).toBe(401);
  expect((await send("/v1/sessions", {}, { headers: { authorization: "Bearer open-barley" } })).status).toBe(401);
  await send("/v1/sessions", { id: "../a/b" }, { headers });
  await send("/v1/sessions/..%2Fa%2Fb/before-call", call("1", "fine"), { headers });
  expect(await first.stop()).toEqual({ code: 0, output: `listening on ${first.url}\n` });

  const { body } = await client((await start()).url)("/v1/sessions/..%2Fa%2Fb/before-call", call("2", "recount"), {
    headers,
  });
  expect(body.reason).toContain("allowed=1");
});

test("will not listen beyond loopback without a token", async () => {
  const flags = markerFlags(directory(MARKER_LIBRARY));
  const { code, stderr } = await skills(["serve", "--host", "0.0.0.0", ...flags], { env: { HARDE_TOKEN: " " } });
  expect([code, stderr]).toEqual([2, expect.stringContaining("Set HARDE_TOKEN")]);
});

test("opening a session again with another context never goes on under the old one", async () => {
  const store = directoryStore(directory());
  const [plain, stored] = [await served(), await served({ store })];
  const open = async (send, role) => (await send("/v1/sessions", { id: "s", context: { role } })).status;
  await plain("/v1/sessions", { id: "s", new: true, context: { role: "admin" } });
  expect([await open(plain, "admin"), await open(plain, "admin"), await open(plain, "guest")]).toEqual([200, 200, 409]);
  expect([await open(stored, "admin"), await open(stored, "guest")]).toEqual([200, 200]);
  const { entries } = (await stored("/v1/sessions/s")).body;
  expect(entries.flatMap(({ context }) => context?.role ?? [])).toEqual(["admin", "guest"]);
});
