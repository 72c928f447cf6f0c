import type { Wire } from "../../runtime/adapters/messages/types.ts";
import { serveModelProxy } from "../../runtime/adapters/model-proxy/server.ts";
import { serveGuard } from "../../runtime/adapters/serve/server.ts";
import { hook } from "./hook.ts";
import { chatServer, send, TOKEN } from "./loopback.ts";
import { mcp } from "./mcp.ts";
import { type OpenPlayer, type Played, playSession, type Reply, type Script, type SessionLike } from "./play.ts";

const serve: OpenPlayer = async (guard) => {
  const { url, close } = await serveGuard(guard, { token: TOKEN });
  async function play(script: Script) {
    const { id } = await send(`${url}/v1/sessions`, { system: script.system, tools: script.tools });
    const at = `${url}/v1/sessions/${id}`;
    const session: SessionLike = {
      user: (text) => send(`${at}/user`, { text }),
      beforeCall: (call) => send(`${at}/before-call`, call),
      afterCall: (call, result) => send(`${at}/after-call`, { ...call, result }),
      close: () => send(at, undefined, "DELETE"),
    };
    return playSession(session, script);
  }
  return { play, close };
};

/** The proxy gets no session id: it must follow each run by its history alone. A retry gets the run's next reply. */
const proxy: OpenPlayer = async (guard) => {
  let steps: Script["steps"] = [];
  let seen: Wire[] = [];
  const model = await chatServer(({ messages }) => {
    seen = messages;
    return steps[0] && "calls" in steps[0] ? (steps.shift() as Reply) : { text: "", calls: [] };
  });
  const server = await serveModelProxy(guard, { upstream: model.url, retries: Infinity });

  async function play({ system, tools = [], steps: all }: Script) {
    steps = [...all];
    const results = new Map(
      all.flatMap((step) => ("calls" in step ? step.calls : [])).map(({ id, result }) => [id, result]),
    );
    const played: Played = new Map([...results.keys()].map((id) => [id, null]));
    const messages: Wire[] = system === undefined ? [] : [{ role: "system", content: system }];
    const body = { messages, tools: tools.map((tool) => ({ type: "function", function: tool })) };
    while (steps.length > 0 || messages.at(-1)?.role === "tool") {
      while (steps[0] && "user" in steps[0]) messages.push({ role: "user", content: (steps.shift() as Wire).user });
      const [{ message }] = (await send(`${server.url}/v1/chat/completions`, body)).choices;
      messages.push(message);
      for (const { id } of message.tool_calls ?? [])
        messages.push({ role: "tool", tool_call_id: id, content: results.get(id) });
    }
    const made = new Set(messages.map(({ tool_call_id }) => tool_call_id));
    for (const { tool_call_id: id, content } of seen) if (id && made.has(id)) played.set(id, content);
    return played;
  }
  return { play, appendsFeedback: true, close: () => server.close().then(model.close) };
};

export const PLAYERS: Record<string, OpenPlayer> = { serve, proxy, hook, mcp };
