import fc from "fast-check";
import { parse } from "lossless-json";
import { expect, test } from "vitest";
import { skills } from "../support/cli.ts";
import { directory } from "../support/directory.ts";
import { listening } from "../support/listening.ts";

const SERVER = "test/mcp/mirror-server.mjs";

/** JSON text with numbers that no double holds, odd strings and keys that no version of the protocol has. */
const { object } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.bigInt({ min: -(2n ** 70n), max: 2n ** 70n }).map(String),
    fc.constantFrom("-0", "1e400", "0.1234567890123456789012", "2.5", "true", "null"),
    fc.string({ unit: "binary" }).map((text) => JSON.stringify(text)),
    fc.array(tie("value"), { maxLength: 3 }).map((items) => `[${items}]`),
    tie("object"),
  ),
  object: fc
    .uniqueArray(fc.tuple(fc.string(), tie("value")), { maxLength: 4, selector: ([key]) => key })
    .map((entries) => `{${entries.map(([key, value]) => `${JSON.stringify(`x${key}`)}:${value}`)}}`),
}));

async function remote() {
  const { url } = await listening(["proxy", "mcp", "--harness", "none", "--port", "0", "--", process.execPath, SERVER]);
  return ["--url", url];
}

function several() {
  const mcpServers = { a: { command: process.execPath, args: [SERVER] } };
  return ["--config", `${directory({ "mcp.json": JSON.stringify({ mcpServers }) })}/mcp.json`];
}

test.each([
  ["one server", () => ["--", process.execPath, SERVER]],
  ["several servers", several],
  ["HTTP on both sides", remote],
])("an untouched message keeps every value through %s", async (_how, upstream) => {
  const bodies = fc.sample(object, { seed: 13, numRuns: 60 });
  const meta = '{"io.modelcontextprotocol/protocolVersion":"2026-07-28"}';
  const idOf = (at) => 2n ** 62n + BigInt(at);
  const lines = bodies.map(
    (body, at) =>
      `{"jsonrpc":"2.0","id":${idOf(at)},"method":"tools/call","later":${body},"params":{"name":"a__t","arguments":${body},"_meta":${meta}}}`,
  );
  const args = ["proxy", "mcp", "--isolated", "--harness", "none", ...(await upstream())];
  const { stdout } = await skills(args, { input: lines.join("\n") });
  const answers = stdout
    .trim()
    .split("\n")
    .map((line) => parse(line));
  const byId = new Map(answers.map((answer) => [String(answer.id), answer]));
  for (const [at, body] of bodies.entries()) {
    const { result, later } = byId.get(String(idOf(at)));
    expect([result.structuredContent, result.later, later]).toEqual(Array(3).fill(parse(body)));
  }
});
