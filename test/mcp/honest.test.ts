import { readFileSync } from "node:fs";
import { ProgressNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect, test } from "vitest";
import { directory } from "../support/directory.ts";
import { listening } from "../support/listening.ts";
import { connect, EVERYTHING, FILESYSTEM, proxy } from "./clients.ts";

const USER = { elicit: () => ({ action: "decline" }), roots: [{ uri: "file:///tmp/project", name: "project" }] };
const failed = ({ code, message }) => ({ code, message });

async function tourEverything(target) {
  const { client, call, asked } = await connect(target, USER);
  const progress = [];
  // The SDK's own handler drops a step that arrives together with the result.
  client.setNotificationHandler(ProgressNotificationSchema, ({ params }) => void progress.push(params.progress));
  const cancel = () => {
    const stop = new AbortController();
    const running = call("trigger-long-running-operation", { duration: 0.2 }, { signal: stop.signal });
    stop.abort("enough");
    return running.catch(failed);
  };
  const { resources } = await client.listResources();
  const seen = {
    server: [client.getServerVersion(), client.getServerCapabilities()],
    echo: await call("echo", { message: "héllo\r\n\u2028wörld" }),
    tools: await client.listTools(),
    badArguments: await call("get-sum", { a: "one" }),
    unknownTool: await call("no-such-tool"),
    image: await call("get-tiny-image"),
    annotated: await call("get-annotated-message", { messageType: "error", includeImage: true }),
    structured: await call("get-structured-content", { location: "Chicago" }),
    links: await call("get-resource-links", { count: 3 }),
    sampling: await call("trigger-sampling-request", { prompt: "What is two and two?" }),
    elicitation: await call("trigger-elicitation-request"),
    roots: await call("get-roots-list"),
    long: await call("trigger-long-running-operation", { duration: 0.3, steps: 3 }, { onprogress: () => {} }),
    cancelled: await cancel(),
    resources,
    documents: await Promise.all(resources.map(({ uri }) => client.readResource({ uri }))),
    missing: await client.readResource({ uri: "demo://nothing" }).catch(failed),
    templates: await client.listResourceTemplates(),
    prompts: await client.listPrompts(),
    prompt: await client.getPrompt({ name: "args-prompt", arguments: { city: "Oslo" } }),
    completion: await client.complete({
      ref: { type: "ref/prompt", name: "completable-prompt" },
      argument: { name: "department", value: "E" },
    }),
    ping: await client.ping(),
  };
  return { seen: { ...seen, asked, progress }, instructions: client.getInstructions() };
}

test("server-everything behaves the same behind the default harness, over stdio and over HTTP", async () => {
  const { url } = await listening(["proxy", "mcp", "--port", "0", "--", ...EVERYTHING]);
  const [direct, ...guarded] = await Promise.all([EVERYTHING, proxy("--", ...EVERYTHING), url].map(tourEverything));
  expect(direct.seen.asked).toHaveLength(2);
  expect(direct.seen.progress).toEqual([1, 2, 3]);
  for (const { seen, instructions } of guarded) {
    expect(seen).toEqual(direct.seen);
    expect(instructions.slice(0, direct.instructions.length)).toBe(direct.instructions);
  }
});

async function tourFiles(command) {
  const root = directory({
    "notes/plan.md": "# Plan\r\n\r\nRun the tests, then ship.\r\n",
    "big.log": "GET /index 200\n".repeat(20_000),
  });
  const { client, call } = await connect([...command, root]);
  const seen = [
    await client.listTools(),
    await call("list_allowed_directories"),
    await call("directory_tree", { path: root }),
    await call("search_files", { path: root, pattern: "**/*.md" }),
    await call("read_text_file", { path: `${root}/notes/plan.md` }),
    await call("read_text_file", { path: `${root}/big.log` }),
    await call("read_text_file", { path: `${root}/missing.txt` }),
    await call("create_directory", { path: `${root}/out` }),
    await call("write_file", { path: `${root}/out/a.txt`, content: "one\ntwo\n" }),
    await call("edit_file", { path: `${root}/notes/plan.md`, edits: [{ oldText: "ship", newText: "rest" }] }),
    await call("move_file", { source: `${root}/out/a.txt`, destination: `${root}/out/b.txt` }),
    readFileSync(`${root}/out/b.txt`, "utf8"),
  ];
  return JSON.parse(JSON.stringify(seen).replaceAll(root, "ROOT"));
}

test("server-filesystem behaves the same behind the default harness", async () => {
  const [direct, guarded] = await Promise.all([FILESYSTEM, proxy("--", ...FILESYSTEM)].map(tourFiles));
  expect(direct.filter(({ isError }) => isError)).toHaveLength(1);
  expect(guarded).toEqual(direct);
});
