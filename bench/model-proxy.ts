/** What the model proxy adds to a request: the same requests go straight to a loopback model, and through the proxy. */
import { openGuard } from "../index.ts";
import type { Wire } from "../runtime/adapters/messages/types.ts";
import { serveModelProxy } from "../runtime/adapters/model-proxy/server.ts";
import { chatServer, send } from "./parity/loopback.ts";

const [WARM_UP, CONVERSATIONS, TURNS] = [200, 200, 10];
const parameters = { type: "object", properties: { query: { type: "string", description: "What to look for." } } };
const tools = ["orders", "parts", "staff", "sites", "rules"].map((noun) => ({
  type: "function",
  function: { name: `search_${noun}`, description: `Searches the ${noun} and gives the best matches.`, parameters },
}));

let serial = 0;
const row = () => ({
  number: serial++,
  state: "packed",
  note: "Two crates of hinges wait at the north door for the carrier.",
});
const model = await chatServer(({ messages: { length } }) => ({
  text: "",
  calls: [{ id: `call_${length}`, name: "search_orders", args: { query: `hinges, page ${length}` }, result: "" }],
}));
const guard = await openGuard({ harness: process.argv[2] });
const proxy = await serveModelProxy(guard, { upstream: model.url });

const times = { direct: [] as number[], proxied: [] as number[] };
for (let conversation = 0; conversation < WARM_UP + CONVERSATIONS; conversation++) {
  const messages: Wire[] = [{ role: "user", content: `Where is order ${conversation}?` }];
  for (let turn = 0; turn < TURNS; turn++) {
    let reply: Wire;
    for (const [way, url] of [
      ["direct", model.url],
      ["proxied", proxy.url],
    ] as const) {
      const start = performance.now();
      reply = await send(`${url}/chat/completions`, { messages, tools });
      if (conversation >= WARM_UP) times[way].push(performance.now() - start);
    }
    const [{ message }] = reply.choices;
    messages.push(message, {
      role: "tool",
      tool_call_id: message.tool_calls[0].id,
      content: JSON.stringify(Array.from({ length: 10 }, row)),
    });
  }
}
const median = (all: number[]) => Number(all.toSorted((a, b) => a - b)[all.length >> 1]?.toFixed(3));
const added = times.proxied.map((time, index) => time - (times.direct[index] ?? 0));
console.table({ "median, ms": { direct: median(times.direct), proxied: median(times.proxied), added: median(added) } });
await proxy.close();
model.close();
await guard.close();
