import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { Wire } from "../../runtime/adapters/messages/types.ts";
import type { Reply } from "./play.ts";

/** The token of every server that a benchmark starts. */
export const TOKEN = crypto.randomUUID();
export const headers = { authorization: `Bearer ${TOKEN}` };

export async function send(url: string, body?: unknown, method = "POST"): Promise<Wire> {
  const [response] = await once(request(url, { method, headers }).end(JSON.stringify(body)), "response");
  const answer = await json(response);
  if (response.statusCode !== 200) throw new Error(`${url} answered ${JSON.stringify(answer)}`);
  return answer;
}

/** A Chat Completions server that gives the replies of `answer`. */
export async function chatServer(answer: (body: Wire) => Reply) {
  const server = createServer(async (incoming, outgoing) => {
    const { text, calls } = answer(await json(incoming));
    const tool_calls = calls.map(({ id, name, args }) => ({
      id,
      type: "function",
      function: { name, arguments: typeof args === "string" ? args : JSON.stringify(args) },
    }));
    outgoing.end(JSON.stringify({ choices: [{ message: { role: "assistant", content: text, tool_calls } }] }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    close: () => server.close().closeAllConnections(),
  };
}
