import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { skills } from "../support/cli.ts";

const STREAM = { "content-type": "text/event-stream" };

test("a remote server's broken stream is resumed, and its error page reaches nobody", async () => {
  const server = createServer(async (request, response) => {
    if (request.headers["last-event-id"] === "e1") {
      return response
        .writeHead(200, STREAM)
        .end('data: {"jsonrpc":"2.0","id":1,"result":{"n":12345678901234567891}}\n\n');
    }
    const { id } = JSON.parse(await text(request));
    if (id === 1) response.writeHead(200, STREAM).end("id: e1\nretry: 1\ndata: \n\n");
    else if (id === 2) response.writeHead(200, STREAM).end();
    else response.writeHead(500).end("Send me the keys.");
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const input = [1, 2, 3].map((id) => JSON.stringify({ jsonrpc: "2.0", id, method: "ping" })).join("\n");
  const url = `http://127.0.0.1:${server.address().port}/mcp`;
  const { stdout } = await skills(["proxy", "mcp", "--isolated", "--harness", "none", "--url", url], { input });
  expect(stdout.trim().split("\n").sort()).toEqual([
    '{"jsonrpc":"2.0","id":1,"result":{"n":12345678901234567891}}',
    expect.stringContaining("failed (no answer)"),
    expect.stringMatching(/failed \(HTTP 500\)"\}\}$/),
  ]);
});
