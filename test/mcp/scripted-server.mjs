// An MCP server that says whatever it is told to: it writes each line of a request's `say`, with ID as the request's id.
import { createInterface } from "node:readline";

console.log("Starting up...");
for await (const line of createInterface({ input: process.stdin })) {
  const { id, params } = JSON.parse(line);
  if (params?.exit) process.exit(1);
  const echo = JSON.stringify({ jsonrpc: "2.0", id: id ?? 0, result: { _meta: { line } } });
  for (const said of params?.say ?? [echo]) console.log(said.replaceAll("ID", id));
}
