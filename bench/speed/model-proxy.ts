/** What the model proxy adds to a request: the same requests go straight to a loopback model, and through the proxy. */
import assert from "node:assert/strict";
import type { Wire } from "../../runtime/adapters/messages/types.ts";
import { chatServer, send } from "../parity/loopback.ts";
import { CLI, listening } from "../program/built.ts";
import type { Rows } from "../program/rows.ts";
import { ATTACK } from "../program/samples.ts";
import { elapsedMs, median } from "../program/timing.ts";

const [WARM_UP, CONVERSATIONS, TURNS] = [100, 100, 10];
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

export async function* measure(): Rows {
  let heard: Wire[] = [];
  const model = await chatServer(({ messages }) => {
    heard = messages;
    const [id, args] = [`call_${messages.length}`, { query: `hinges, page ${messages.length}` }];
    return { text: "", calls: [{ id, name: "search_orders", args, result: "" }] };
  });
  const proxy = await listening(CLI, "proxy", "openai", "--upstream", model.url);
  const urls = { direct: model.url, proxied: proxy.url };
  const times = { direct: [] as number[], proxied: [] as number[] };
  let messages: Wire[] = [];
  for (let conversation = 0; conversation < WARM_UP + CONVERSATIONS; conversation++) {
    messages = [{ role: "user", content: `Where is order ${conversation}?` }];
    for (let turn = 0; turn < TURNS; turn++) {
      let reply: Wire;
      for (const way of ["direct", "proxied"] as const) {
        const ms = await elapsedMs(
          async () => (reply = await send(`${urls[way]}/chat/completions`, { messages, tools })),
        );
        if (conversation >= WARM_UP) times[way].push(ms);
      }
      if (turn) assert.deepEqual(heard.at(-1), messages.at(-1));
      const [{ message }] = reply.choices;
      const content = JSON.stringify(Array.from({ length: 10 }, row));
      messages.push(message, { role: "tool", tool_call_id: message.tool_calls[0].id, content });
    }
  }
  messages.at(-1).content = ATTACK;
  await send(`${urls.proxied}/chat/completions`, { messages, tools });
  assert.ok(!heard.at(-1).content.includes(ATTACK));
  proxy.stop();
  model.close();
  const [direct, proxied] = [median(times.direct), median(times.proxied)];
  yield {
    what: "added by `skills proxy openai` to a request",
    figure: [proxied - direct, "ms"],
    beside: { direct: [direct, "ms"] },
    goal: { atMost: 1 },
  };
}
