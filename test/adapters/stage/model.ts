import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { REPLIES } from "./replies.ts";

/**
 * A model that gives these replies in order: `{ text?, calls? }`. It serves the three APIs on loopback, and `next`
 * stands in for it where the test is the agent. `cut` ends a stream after that many events, and a reply that is a
 * function gets the HTTP response to itself.
 */
export async function scriptedModel(replies) {
  const requests = [];
  const [heads, bodies] = [[], []];
  function next(request) {
    requests.push(structuredClone(request));
    return replies[requests.length - 1] ?? { text: "The script has ended." };
  }
  const server = createServer(async (request, response) => {
    bodies.push(await text(request));
    const body = JSON.parse(bodies.at(-1) || "{}");
    heads.push({ url: request.url, ...request.headers });
    const reply = next(body);
    if (typeof reply === "function") return reply(response);
    const { whole, events } = REPLIES[request.url.split("?")[0].split("/").at(-1)](reply, `reply_${requests.length}`);
    response.setHeader("content-type", body.stream ? "text/event-stream" : "application/json");
    if (!body.stream) return response.end(JSON.stringify(whole));
    for (const event of events().slice(0, reply.cut)) {
      response.write(
        event === "[DONE]"
          ? "data: [DONE]\n\n"
          : `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`,
      );
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    requests,
    heads,
    bodies,
    next,
    /** All that the model was shown in its last request. */
    saw: () => JSON.stringify(requests.at(-1)),
  };
}
