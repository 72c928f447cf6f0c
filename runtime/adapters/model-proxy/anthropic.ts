import type { Session } from "../../guard/types.ts";
import { stringifyJson } from "../../json.ts";
import { HoldBack } from "../conversation/hold-back.ts";
import { read } from "../messages/anthropic.ts";
import { argumentsOf, listOf, paragraphs } from "../messages/parts.ts";
import type { Wire } from "../messages/types.ts";
import type { Dialect, Relay, Send } from "./dialect.ts";

const isCall = (block: Wire) => block.type === "tool_use";

export const anthropic: Dialect = {
  path: "/messages",
  read,
  unsupported: (body) => (Array.isArray(body.messages) ? undefined : "`messages` must be a list"),
  instruct(body, prompt) {
    if (Array.isArray(body.system)) body.system.push({ type: "text", text: prompt });
    else body.system = paragraphs(body.system, prompt);
  },
  isReply: (reply) => Array.isArray(reply?.content),
  readReply: ({ content }) => read({ messages: [{ role: "assistant", content }] }).events,
  retry(body, reply, feedback) {
    const content = listOf(reply.content).filter((block) => block.type !== "text" || block.text);
    const results = content.filter(isCall).map(({ id, toolset_name }, index) => ({
      type: "tool_result",
      tool_use_id: id,
      toolset_name,
      content: feedback[index],
      is_error: true,
    }));
    body.messages.push({ role: "assistant", content }, { role: "user", content: results });
    return true;
  },
  strip(reply, feedback, notice) {
    let position = 0;
    reply.content = listOf(reply.content).filter((block) => !isCall(block) || feedback[position++] === undefined);
    if (notice)
      Object.assign(reply, { content: [...reply.content, { type: "text", text: notice }], stop_reason: "end_turn" });
  },
  relay,
  monitor: {
    request: ({ model }, messages, max_tokens) => ({
      model,
      max_tokens,
      system: paragraphs(...messages.filter(({ role }) => role === "system").map(({ content }) => content)),
      messages: messages.filter(({ role }) => role !== "system"),
    }),
    isCutOff: (reply) => reply.stop_reason === "max_tokens",
  },
};

/** A block of the current attempt. `index` is its place in the client's message; a held call has none. */
interface Open {
  block: Wire;
  index: number | undefined;
  json: string;
  text: HoldBack;
}

function relay(send: Send, session: Session): Relay {
  let count = 0;
  let [message, ending]: Wire[] = [];
  let blocks = new Map<number, Open>();
  const next = () => count++;
  const delta = (index: number | undefined, change: Wire) =>
    send({ type: "content_block_delta", index, delta: change });
  const show = async (index: number | undefined, text: string) => text && delta(index, { type: "text_delta", text });

  async function start({ index, content_block: block }: Wire) {
    const open = {
      block: { ...block },
      index: isCall(block) ? undefined : next(),
      json: "",
      text: new HoldBack(session),
    };
    blocks.set(index, open);
    if (open.index === undefined) return;
    const shown = block.type === "text" ? { ...block, text: "" } : block;
    await send({ type: "content_block_start", index: open.index, content_block: shown });
    if (block.text) await show(open.index, await open.text.push(block.text));
  }

  async function grow(open: Open, change: Wire) {
    if (change.type === "text_delta") return show(open.index, await open.text.push(change.text));
    open.json += change.partial_json ?? "";
    for (const key of ["thinking", "signature"])
      if (change[key]) open.block[key] = (open.block[key] ?? "") + change[key];
    if (open.index !== undefined) await delta(open.index, change);
  }

  async function stop({ block, index, json, text }: Open) {
    if (json) block.input = argumentsOf(json);
    if (block.type === "text") {
      await show(index, await text.end());
      block.text = text.shown;
    }
    if (index !== undefined) await send({ type: "content_block_stop", index });
  }

  async function whole(block: Wire, change: Wire) {
    const index = next();
    await send({ type: "content_block_start", index, content_block: block });
    await delta(index, change);
    await send({ type: "content_block_stop", index });
  }

  return {
    async take(event) {
      const open = blocks.get(event.index);
      if (event.type === "message_start") {
        if (!message) await send({ ...event, message: { ...event.message, content: [] } });
        message = event.message;
        for (const [index, block] of listOf(message.content).entries()) {
          await start({ index, content_block: block });
          await stop(blocks.get(index) as Open);
        }
      } else if (event.type === "content_block_start") await start(event);
      else if (event.type === "content_block_delta" && open) await grow(open, event.delta);
      else if (event.type === "content_block_stop" && open) await stop(open);
      else if (event.type === "message_delta") ending = event;
      else if (event.type === "ping") await send(event);
    },
    async settle() {
      if (!ending) return undefined;
      const content = [...blocks.values()].map(({ block }) => block);
      const reply = { content, ...ending.delta, ending, usage: { ...message?.usage, ...ending.usage } };
      [blocks, ending] = [new Map(), undefined];
      return reply;
    },
    async finish({ content, ending: last, stop_reason, usage }, notice) {
      if (notice) await whole({ type: "text", text: "" }, { type: "text_delta", text: notice });
      for (const call of content.filter(isCall)) {
        // Arguments that were cut off are not JSON, and stay as they were written.
        const partial_json = typeof call.input === "string" ? call.input : stringifyJson(call.input);
        await whole({ ...call, input: {} }, { type: "input_json_delta", partial_json });
      }
      await send({ ...last, delta: { ...last.delta, stop_reason }, usage });
      await send({ type: "message_stop" });
    },
    fail: ({ code, message: text }) => send({ type: "error", error: { type: code, message: text } }),
  };
}
