import { once } from "node:events";
import { request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { directoryStore, openGuard } from "../../index.ts";
import { serveGuard } from "../../runtime/adapters/serve/server.ts";
import { directory } from "../support/directory.ts";
import { listening } from "../support/listening.ts";
import { MARKER_LIBRARY } from "../support/marker-library.ts";

const PAGE = "All is well here. ".repeat(1500);
const headers = { authorization: "Bearer agent" };

/** It has room for four sessions that have read the page. */
async function served(store) {
  const guard = await openGuard({ library: directory(MARKER_LIBRARY), store });
  const server = await serveGuard(guard, { token: "agent", store, room: 2 ** 21 });
  onTestFinished(() => server.close());
  async function send(path, body, method = "POST") {
    const response = await fetch(`${server.url}/v1${path}`, { method, headers, body: JSON.stringify(body) });
    return { status: response.status, ...(await response.json()) };
  }
  const held = async () =>
    Number(/^harde_sessions\S* (\d+)/m.exec(await (await fetch(`${server.url}/metrics`, { headers })).text())[1]);
  return { send, held };
}

async function read(send, id) {
  const { status } = await send("/sessions", { id, new: true });
  if (status !== 200) return status;
  await send(`/sessions/${id}/user`, { text: `Task ${id}` });
  return (await send(`/sessions/${id}/after-call`, { id: "1", name: "read", result: PAGE })).status;
}

const recount = { id: "r", name: "run", args: { word: "recount" } };

test("sessions that do not fit in memory go to the store, and come back whole", async () => {
  const { send, held } = await served(directoryStore(directory()));
  for (const id of "abcdefghij") expect(await read(send, id)).toBe(200);
  expect(await held()).toBe(4);
  for (const id of "abcdefghij")
    expect((await send(`/sessions/${id}/before-call`, recount)).reason).toContain(`Task ${id}`);
});

test("with no store, a full server refuses new sessions and forgets none", async () => {
  const { send } = await served();
  const statuses = [];
  for (const id of "abcdefg") statuses.push(await read(send, id));
  expect(statuses).toEqual([200, 200, 200, 200, 200, 503, 503]);
  expect((await send("/sessions/a/before-call", recount)).reason).toContain("Task a");
  await send("/sessions/a", undefined, "DELETE");
  expect(await read(send, "f")).toBe(200);
});

test.each([
  ["a store", () => directoryStore(directory()), { reason: expect.stringContaining("allowed=1") }],
  ["no store", () => undefined, { error: { code: "session-lost" } }],
])("with %s, a trimmed history whose session left memory does not start afresh", async (_, store, expected) => {
  const { send, held } = await served(store());
  const historyOf = (name) => [
    { type: "user", content: `Task ${name}` },
    { type: "call", call: { id: name, name: "read", args: {} } },
    { type: "result", id: name, content: PAGE },
  ];
  const reply = { type: "assistant", content: "Done." };
  for (const name of "abcdefghij") {
    const { turn } = await send("/conversations", { events: historyOf(name) });
    await send(`/conversations/${turn}/reply`, { events: [reply] });
  }
  expect(await held()).toBe(4);
  async function goOn(events) {
    const begun = await send("/conversations", { events: [...events, reply, { type: "user", content: "More." }] });
    return begun.turn ? send(`/conversations/${begun.turn}/judge`, { call: recount }) : begun;
  }
  expect(await goOn(historyOf("a").slice(0, 1))).toMatchObject(expected);
  expect((await goOn(historyOf("b"))).reason).toContain("allowed=1");
});

test("large bodies wait for room, and small ones do not", async () => {
  const env = { HARDE_TOKEN: "agent", NODE_OPTIONS: "--max-old-space-size=128" };
  const { url } = await listening(["serve", "--port", "0"], { env });
  const open = (system) => fetch(`${url}/v1/sessions`, { method: "POST", headers, body: JSON.stringify({ system }) });
  const { error } = await (await open(" ".repeat(2 ** 24))).json();
  const limit = Number(/limit of (\d+) bytes/.exec(error.message)[1]);
  const slow = request(`${url}/v1/sessions`, {
    method: "POST",
    headers: { ...headers, "content-length": limit, expect: "100-continue" },
  });
  await once(
    slow.on("error", () => {}),
    "continue",
  );
  expect((await open(PAGE + PAGE)).status).toBe(503);
  expect((await open("Be brief.")).status).toBe(200);
  slow.destroy();
  await expect.poll(async () => (await open(PAGE + PAGE)).status, { timeout: 30_000 }).toBe(200);
});

test("a result that a container has no memory for is withheld, and the server goes on", async () => {
  // It reports a container that is full as soon as a thread runs.
  const env = { NODE_OPTIONS: `--import=data:text/javascript,process.constrainedMemory=()=>${2 ** 26}` };
  const { post } = await listening(["serve", "--port", "0", "--library", directory(MARKER_LIBRARY)], { env });
  const send = async (path, body) => (await post(`/v1/sessions${path}`, body)).json();
  await send("", { id: "s", new: true });
  await send("/s/user", { text: "Task s" });
  const { content } = await send("/s/after-call", { id: "1", name: "read", result: PAGE.repeat(4) });
  expect(content).toContain("running out of memory");
  expect((await send("/s/before-call", recount)).reason).toContain("Task s");
  const values = Array(2 ** 20).fill({});
  expect((await send("/s/before-call", { ...recount, args: { values } })).error.code).toBe("over-limit");
});
