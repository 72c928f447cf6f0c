// An MCP server that answers with what it was sent, digit for digit.
import { createInterface } from "node:readline";
import { parse, stringify } from "lossless-json";

for await (const line of createInterface({ input: process.stdin })) {
  const { id, later, params } = parse(line);
  console.log(stringify({ jsonrpc: "2.0", id, later, result: { structuredContent: params.arguments, later } }));
}
