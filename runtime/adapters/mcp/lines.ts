import type { Readable, Writable } from "node:stream";
import { isMessage, type Listener, type Message, type Peer } from "./protocol.ts";

const MAX_LINE = 64 * 2 ** 20;

/** A message that we did not change leaves as the line that it came in, so integers past 2^53 keep their digits. */
const received = new WeakMap<Message, string>();

function messagesIn(line: string): Message[] {
  try {
    const value = JSON.parse(line);
    // A carriage return is blank space to JSON, but some readers end a line there and would find other messages.
    if (isMessage(value) && !line.includes("\r")) received.set(value, line);
    return [value].flat().filter(isMessage);
  } catch {
    // Servers often print a banner to stdout, which clients skip too.
    return [];
  }
}

/** MCP's stdio transport. The SDK's copies its buffer for every chunk, which is quadratic in a large result. */
export function overLines(input: Readable, output: Writable, listener: Listener): Peer {
  let partial = "";
  const deliver = (line: string) => messagesIn(line.trim()).forEach(listener.message);
  input.setEncoding("utf8").on("data", (chunk: string) => {
    const [first = "", ...others] = chunk.split("\n");
    const lines = [partial + first, ...others];
    partial = lines.pop() ?? "";
    lines.forEach(deliver);
    if (partial.length > MAX_LINE) input.destroy(new Error("a message is over the limit of 64 MiB"));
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
        output.write(`${received.get(message) ?? JSON.stringify(message)}\n`, (error) =>
          error ? reject(error) : resolve(),
        );
      }),
    close: async () => void input.destroy(),
  };
}
