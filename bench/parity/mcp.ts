import { EventEmitter, once } from "node:events";
import { type Listener, type Message, success } from "../../runtime/adapters/mcp/protocol.ts";
import { openRelay } from "../../runtime/adapters/mcp/relay.ts";
import type { Wire } from "../../runtime/adapters/messages/types.ts";
import { type OpenPlayer, playSession, type Script, type SessionLike } from "./play.ts";

/** Plays both the client and the server of the proxy's relay. */
export const mcp: OpenPlayer = async (guard) => {
  async function play(script: Script) {
    const wire = new EventEmitter();
    const send = async (message: Message) => void wire.emit("sent", message);
    let server: Listener | undefined;
    const relay = await openRelay({
      session: await guard.session(),
      client: { send },
      async connect(listener) {
        server = listener;
        return { send, close: async () => {} };
      },
      report() {},
    });
    async function pass(from: ((message: Message) => void) | undefined, message: Message): Promise<Wire> {
      const sent = once(wire, "sent");
      from?.(message);
      return (await sent)[0];
    }
    const request = (id: string, method: string, params = {}) =>
      pass(relay.fromClient, { jsonrpc: "2.0", id, method, params });

    await request("list", "tools/list");
    const tools = (script.tools ?? []).map(({ parameters, ...tool }) => ({ ...tool, inputSchema: parameters }));
    await pass(server?.message, success("list", { tools }));
    const session: SessionLike = {
      user: async () => {},
      async beforeCall({ id, name, args }) {
        return { verdict: (await request(id, "tools/call", { name, arguments: args })).method ? "allow" : "block" };
      },
      async afterCall({ id }, text) {
        const { result } = await pass(server?.message, success(id, { content: [{ type: "text", text }] }));
        return { content: result.content[0].text };
      },
      close: relay.close,
    };
    return playSession(session, script);
  }
  return {
    play,
    view: ({ tools, steps }) => ({ tools, steps: steps.filter((step) => "calls" in step) }),
    close: async () => {},
  };
};
