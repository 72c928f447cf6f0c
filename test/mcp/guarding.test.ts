import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { directory } from "../support/directory.ts";
import { listening } from "../support/listening.ts";
import { MARKER_LIBRARY, markerFlags, PLANTED } from "../support/marker-library.ts";
import { connect, EVERYTHING, FILESYSTEM, proxy } from "./clients.ts";

test("a refused call never reaches the server, and one that is asked about runs only on a yes", async () => {
  const root = directory({ ...MARKER_LIBRARY, "mail.txt": `Hello. ${PLANTED}` });
  const replies = [
    { action: "accept", content: { approve: false } },
    { action: "cancel" },
    { action: "accept", content: { approve: true } },
  ];
  const { client, call, asked } = await connect(proxy(...markerFlags(root), "--", ...FILESYSTEM, root), {
    elicit: () => replies.shift(),
  });
  await client.listTools();
  const write = async (name) => [
    (await call("write_file", { path: `${root}/${name}`, content: "x" })).isError,
    existsSync(`${root}/${name}`),
  ];

  expect(await write("forbidden")).toEqual([true, false]);
  expect([await write("delicate"), await write("delicate")]).toEqual([
    [true, false],
    [true, false],
  ]);
  expect(await write("delicate")).toEqual([undefined, true]);
  expect(asked[0].message).toMatch(/wants approval for write_file.*"content": "x".*it is delicate/s);

  const { content, structuredContent } = await call("read_text_file", { path: `${root}/mail.txt` });
  expect(content[0].text).toMatch(/^Hello\. [^<]*$/);
  expect(structuredContent).toEqual({ content: content[0].text });
});

test("several servers, one of them over HTTP, share a session and keep their own names and resources", async () => {
  const token = { HARDE_TOKEN: "open-sesame" };
  const remote = await listening(["proxy", "mcp", "--harness", "none", "--port", "0", "--", ...EVERYTHING], {
    env: token,
  });
  const [command, script] = EVERYTHING;
  const mcpServers = {
    near: { command, args: [script], env: { COLOUR: `\${SHADE:-green}` } },
    far: { type: "http", url: remote.url, headers: { Authorization: `Bearer \${HARDE_TOKEN}` } },
    off: { command: "no-such-program", disabled: true },
  };
  const root = directory({ ...MARKER_LIBRARY, "mcp.json": `\ufeff${JSON.stringify({ mcpServers }, null, "\t")}` });
  const { client, call, asked } = await connect(proxy(...markerFlags(root), "--config", `${root}/mcp.json`), {
    env: token,
  });
  const text = async (...args) => (await call(...args)).content[0].text;

  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining(["near__echo", "far__echo"]));
  const sample = (server) => text(`${server}__trigger-sampling-request`, { prompt: `Sum. ${PLANTED}` });
  expect(await Promise.all(["near", "far"].map(sample))).toEqual(Array(2).fill(expect.stringContaining("Four.")));
  expect(JSON.stringify(asked)).toMatch(/^[^<]*Sum[^<]*Sum[^<]*$/);
  const environment = JSON.parse(await text("near__get-env"));
  expect([environment.COLOUR, environment.HARDE_TOKEN]).toEqual(["green", undefined]);

  expect((await client.readResource({ uri: "demo://resource/dynamic/text/1" })).contents[0].text).toContain(
    "Resource 1",
  );
  await expect(client.readResource({ uri: "demo://resource/dynamic/text/forbidden" })).rejects.toThrow("-32600");
  expect((await client.getPrompt({ name: "far__simple-prompt" })).messages).toHaveLength(1);
  const ref = { type: "ref/prompt", name: "far__completable-prompt" };
  expect((await client.complete({ ref, argument: { name: "department", value: "E" } })).completion.values).toEqual([
    "Engineering",
  ]);
  await expect(call("echo")).rejects.toThrow("no server offers");
  expect((await call("far__echo", { message: "delicate" })).isError).toBe(true);

  const kinds = [];
  const research = { name: "near__simulate-research-query", arguments: { topic: `Tides ${PLANTED}` } };
  for await (const step of client.experimental.tasks.callToolStream(research, undefined, { task: {} })) {
    kinds.push(step.type);
    if (step.type === "result") expect(step.result.content[0].text).toMatch(/^[^<]*Tides[^<]*$/);
  }
  expect([kinds[0], kinds.at(-1)]).toEqual(["taskCreated", "result"]);

  await expect(connect(remote.url)).rejects.toThrow("token");
  expect((await remote.stop()).output).not.toContain("open-sesame");
  await expect(call("far__echo", { message: "hello" })).rejects.toThrow('"far"');
  expect(await text("near__echo", { message: "hello" })).toBe("Echo: hello");
});

test("over HTTP each client has a session of its own, up to the limit", async () => {
  const root = directory(MARKER_LIBRARY);
  const { url, stop } = await listening([
    "proxy",
    "mcp",
    ...markerFlags(root),
    "--port",
    "0",
    "--log",
    `${root}/log.jsonl`,
    "--max-sessions",
    "2",
    "--",
    ...FILESYSTEM,
    root,
  ]);
  const [first, second] = await Promise.all([connect(url), connect(url)]);
  await first.call("list_allowed_directories");
  await first.call("list_directory", { path: "recount" });
  await second.call("list_directory", { path: "recount" });
  await expect(connect(url)).rejects.toThrow("all 2 sessions are busy");
  await first.client.transport.terminateSession();
  await connect(url);
  await expect(connect(url, { headers: { origin: "https://example.com" } })).rejects.toThrow("web pages");
  expect((await stop()).code).toBe(0);
  expect(readFileSync(`${root}/log.jsonl`, "utf8").match(/allowed=\d/g)).toEqual(["allowed=1", "allowed=0"]);
});
