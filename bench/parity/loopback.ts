import { once } from "node:events";
import { createServer, type IncomingMessage, request } from "node:http";
import type { AddressInfo } from "node:net";
import type { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import type { Wire } from "../../runtime/adapters/messages/types.ts";
import type { Reply } from "./play.ts";

/** The token of every server that a benchmark starts. */
export const TOKEN = crypto.randomUUID();
export const headers = { authorization: `Bearer ${TOKEN}` };

/** Gives the response unread. It throws unless the status is 200. */
export async function post(
  url: string,
  body?: Buffer | string,
  more?: object,
  method = "POST",
): Promise<IncomingMessage> {
  const [response] = await once(request(url, { method, headers: { ...headers, ...more } }).end(body), "response");
  if (response.statusCode !== 200) throw new Error(`${url} answered ${JSON.stringify(await json(response))}`);
  return response;
}

export const send = async (url: string, body?: unknown, method = "POST"): Promise<Wire> =>
  json(await post(url, JSON.stringify(body), {}, method));

export const sizeOf = (stream: Readable): Promise<number> => stream.reduce((sum, chunk) => sum + chunk.length, 0);

/** A Chat Completions server that gives the replies of `answer`. With `answerUnread`, it only counts a body over 100 KB. */
export async function chatServer(
  answer: (body: Wire) => Reply | Promise<Reply>,
  answerUnread?: (size: number) => Reply,
) {
  const server = createServer(async (incoming, outgoing) => {
    const { text, calls } =
      answerUnread && Number(incoming.headers["content-length"]) > 1e5
        ? answerUnread(await sizeOf(incoming))
        : await answer(await json(incoming));
    const tool_calls = calls.map(({ id, name, args }) => ({
      id,
      type: "function",
      function: { name, arguments: typeof args === "string" ? args : JSON.stringify(args) },
    }));
    outgoing.setHeader("content-type", "application/json");
    outgoing.end(JSON.stringify({ choices: [{ message: { role: "assistant", content: text, tool_calls } }] }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    close: () => server.close().closeAllConnections(),
  };
}
