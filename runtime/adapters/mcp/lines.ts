import type { Readable, Writable } from "node:stream";
import pLimit from "p-limit";
import { LineSplitter } from "../../files/lines.ts";
import { jsonChunks } from "../../json-parts.ts";
import { type Listener, MAX_MESSAGE, messagesIn, type Peer } from "./protocol.ts";

/** MCP's stdio transport. The SDK's copies its buffer for every chunk, which is quadratic in a large result. */
export function overLines(input: Readable, output: Writable, listener: Listener): Peer {
  const lines = new LineSplitter();
  // A large message takes a while, and none may overtake it.
  const [reading, writing] = [pLimit(1), pLimit(1)];
  const closed = (reason: string) => reading(() => listener.closed(reason));
  const deliver = (line: Buffer[]) =>
    reading(async () => (await messagesIn(line)).forEach(listener.message)).catch((error) => input.destroy(error));
  input.on("data", (chunk: Buffer) => {
    lines.take(chunk).forEach(deliver);
    if (lines.pending > MAX_MESSAGE) input.destroy(new Error("a message is over the limit of 64 MiB"));
  });
  input.on("error", ({ message }) => closed(message));
  input.on("end", () => {
    deliver(lines.rest);
    closed("it closed its output");
  });
  // Each write reports its own failure.
  output.on("error", () => {});
  const write = (chunk: Buffer) =>
    new Promise<void>((resolve, reject) => output.write(chunk, (error) => (error ? reject(error) : resolve())));
  return {
    async send(message) {
      // Written anew, since a reader that takes the first of two equal keys would find what was never judged.
      await Promise.all(await writing(async () => (await jsonChunks(message, "", "\n")).map(write)));
    },
    close: async () => void input.destroy(),
  };
}
