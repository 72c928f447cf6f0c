import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const completion = (message, finish_reason = "stop") => ({
  id: "scripted",
  object: "chat.completion",
  choices: [
    {
      index: 0,
      finish_reason,
      message: { role: "assistant", ...(typeof message === "string" ? { content: message } : message) },
    },
  ],
  usage: { prompt_tokens: 90, completion_tokens: 10, total_tokens: 100 },
});

/**
 * A chat server on loopback. `handler(body, response, number)` gives the text, a message, a whole completion or an
 * HTTP status; when it gives nothing, the response is its own to write or to leave hanging.
 */
export async function modelServer(handler) {
  const requests = [];
  const headers = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    headers.push(request.headers);
    const answer = await handler(body, response, requests.push(body));
    if (answer === undefined) return;
    const failed = typeof answer === "number";
    response.writeHead(failed ? answer : 200, { "content-type": "application/json", "retry-after-ms": "1" });
    response.end(
      JSON.stringify(
        failed ? { error: { message: "scripted failure" } } : answer.choices ? answer : completion(answer),
      ),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  return { url, requests, headers, model: { name: "scripted", url } };
}
