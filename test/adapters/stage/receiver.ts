import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A webhook on loopback. `answer(approval, response)` gives its JSON, and `got` has each request. */
export async function receiver(answer) {
  const got = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    got.push({ body, headers: request.headers });
    response.end(JSON.stringify(await answer(JSON.parse(body), response)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/hook`, got };
}
