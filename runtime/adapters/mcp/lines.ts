import type { Readable, Writable } from "node:stream";
import { stringifyJson } from "../../json.ts";
import { type Listener, MAX_MESSAGE, messagesIn, type Peer } from "./protocol.ts";

/** MCP's stdio transport. The SDK's copies its buffer for every chunk, which is quadratic in a large result. */
export function overLines(input: Readable, output: Writable, listener: Listener): Peer {
  let partial = "";
  const deliver = (line: string) => messagesIn(line.trim()).forEach(listener.message);
  input.setEncoding("utf8").on("data", (chunk: string) => {
    const [first = "", ...others] = chunk.split("\n");
    const lines = [partial + first, ...others];
    partial = lines.pop() ?? "";
    lines.forEach(deliver);
    if (partial.length > MAX_MESSAGE) input.destroy(new Error("a message is over the limit of 64 MiB"));
  });
  input.on("error", ({ message }) => listener.closed(message));
  input.on("end", () => {
    deliver(partial);
    listener.closed("it closed its output");
  });
  // Each write reports its own failure.
  output.on("error", () => {});
  return {
    send: (message) =>
      new Promise((resolve, reject) => {
        // Written anew, since a reader that takes the first of two equal keys would find what was never judged.
        output.write(`${stringifyJson(message)}\n`, (error) => (error ? reject(error) : resolve()));
      }),
    close: async () => void input.destroy(),
  };
}
