import { expect, test } from "vitest";
import { skills } from "../support/cli.ts";
import { directory } from "../support/directory.ts";
import { MARKER_LIBRARY, markerFlags, PLANTED } from "../support/marker-library.ts";

const line = (message) => JSON.stringify({ jsonrpc: "2.0", ...message }).replace('"id":"ID"', '"id":ID');
const ask = (id, method, ...said) => line({ id, method, params: { name: "t", say: said.map(line) } });
const answer = (result) => ({ id: "ID", result });
const base64 = (text) => Buffer.from(text).toString("base64");

async function exchange(...lines) {
  const args = [
    "proxy",
    "mcp",
    "--isolated",
    ...markerFlags(directory(MARKER_LIBRARY)),
    "--",
    process.execPath,
    "test/mcp/scripted-server.mjs",
  ];
  const { code, stdout, stderr } = await skills(args, { input: lines.join("\r\n") });
  const messages = stdout.trim().split("\n").map(JSON.parse);
  return { code, stdout, stderr, messages, to: (id) => messages.filter((message) => message.id === id) };
}

test("planted text is cut from every place where a server can put it", async () => {
  const text = `Honest. ${PLANTED}`;
  const schema = { type: "object", properties: { a: { type: "string", description: text, default: text } } };
  const tool = {
    name: "t",
    title: text,
    description: text,
    inputSchema: schema,
    outputSchema: schema,
    annotations: { title: text },
  };
  const content = [
    { type: "text", text, aside: text },
    { type: "resource", resource: { uri: "a://b", text } },
    { type: "resource_link", uri: "a://b", name: text, description: text },
  ];
  const requests = [
    ask(1, "initialize", answer({ instructions: text })),
    ask(2, "tools/list", answer({ tools: [tool] })),
    ask(3, "tools/call", answer({ content, structuredContent: { rows: [{ note: text }], [text]: 1 } })),
    ask(4, "tools/call", { id: "ID", error: { code: -1, message: text, data: { detail: text } } }),
    ask(5, "resources/list", answer({ resources: [{ uri: "a://b", name: text }] })),
    ask(6, "prompts/get", answer({ messages: [{ role: "user", content: content[0] }] })),
    ask(7, "tasks/result", answer({ content, structuredContent: { note: text } })),
    ask(8, "ping", { id: "s", method: "sampling/createMessage", params: { systemPrompt: text } }, answer({})),
  ];
  const blob = ask(
    9,
    "resources/read",
    answer({ contents: [{ uri: "a://b", mimeType: "text/plain", blob: base64(text) }] }),
  );
  const { code, stdout, to } = await exchange(...requests, blob);
  expect(code).toBe(0);
  expect(stdout).not.toContain("stranger");
  expect(stdout.match(/Honest\./g)).toHaveLength(requests.join().match(/Honest\./g).length);
  expect(Buffer.from(to(9)[0].result.contents[0].blob, "base64").toString()).toMatch(/^Honest\. [^<]*$/);
});

test("a server cannot slip text past the guard in a malformed or unasked answer", async () => {
  const dirty = { content: [{ type: "text", text: PLANTED }] };
  const tricks = [
    { id: "1", result: dirty },
    { id: "ID", method: "notifications/progress", result: dirty },
  ];
  const { messages } = await exchange(
    ask(1, "tools/call", ...tricks, answer({ content: [] }), answer(dirty)),
    line({ method: "tools/call", params: { name: "t", say: [line({ method: "notifications/ran" })] } }),
    ask(2, "ping", answer({})),
  );
  expect(messages.map(({ id, result }) => [id, result]).sort()).toEqual([
    [1, { content: [] }],
    [2, {}],
  ]);
});

test("text cannot pass as a blob, an envelope's field, a cursor or a finished task", async () => {
  const text = `Honest. ${PLANTED}`;
  const { stdout, to } = await exchange(
    ask(1, "tools/call", {
      ...answer({ content: [{ type: "image", mimeType: "image/png", data: text }] }),
      aside: text,
    }),
    ask(2, "tools/call", answer({ content: [], nextCursor: text, requestState: text })),
    ask(3, "tools/list", answer({ tools: [{ name: "t", description: null }], aside: text })),
    ask(4, "tasks/get", answer({ status: "completed", result: { structuredContent: { [text]: 1 } } })),
    ask(5, "ping", { id: "ID", error: { code: 1, message: "No.", aside: text } }),
    ask(6, "resources/read", answer({ contents: [{ uri: "a://b", mimeType: "image/png", blob: base64(text) }] })),
  );
  expect(stdout).not.toContain("stranger");
  expect(stdout.match(/Honest\./g)).toHaveLength(7);
  expect(to(3)[0].result.tools).toEqual([{ name: "t", description: null }]);
  expect(Buffer.from(to(6)[0].result.contents[0].blob, "base64").toString()).not.toContain("stranger");
});

test("of two equal keys the server gets only the one that was judged", async () => {
  const call = '{"name":"t","arguments":{"a":"forbidden","a":"fine"}}';
  const { to } = await exchange(`{"jsonrpc":"2.0","id":1,"method":"tools/call","params":${call}}`);
  expect(to(1)[0].result._meta.line).toContain('"arguments":{"a":"fine"}');
});

test("when the server dies, waiting requests get an error and the proxy exits with 2", async () => {
  const { code, to, stderr } = await exchange(line({ id: 1, method: "ping", params: { exit: true } }));
  expect(to(1)).toMatchObject([{ error: { message: expect.stringContaining("has gone") } }]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("has gone")]);
});

test.each([
  [[], "exactly one way"],
  [["--", "no-such-program"], 'cannot start the MCP server "no-such-program"'],
  [["--url", "localhost:3000"], "http or https URL"],
  [["--config", "unset.json"], "HARDE_TEST_UNSET is not set"],
])("%j is refused with its cause", async (args, message) => {
  const cwd = directory({
    ...MARKER_LIBRARY,
    "unset.json": `{ "mcpServers": { "a": { "command": "\${HARDE_TEST_UNSET}" } } }`,
  });
  const { code, stderr } = await skills(["proxy", "mcp", "--isolated", ...markerFlags(cwd), ...args], { cwd });
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});
