import { isDeepStrictEqual } from "node:util";
import type { Session } from "../../guard/types.ts";
import { HoldBack } from "../conversation/hold-back.ts";
import { listOf } from "../messages/parts.ts";
import { isCall } from "../messages/responses.ts";
import type { Wire } from "../messages/types.ts";
import type { Relay, Send } from "./dialect.ts";

const ENDINGS = /^response\.(?:completed|incomplete|failed)$/;

const isSameItem = (one: Wire, other: Wire) =>
  one.type === other.type &&
  (one.call_id ? one.call_id === other.call_id : one.id ? one.id === other.id : isDeepStrictEqual(one, other));

/** An attempt's items by upstream index. Some servers leave out of the last event items that they have streamed. */
function itemsOf(final: Wire[], done: Map<number, Wire>): [number, Wire][] {
  if (final.length >= done.size) return [...final.entries()];
  const streamed = [...done].sort(([a], [b]) => a - b);
  const others = final.filter((item) => !streamed.some(([, known]) => isSameItem(item, known)));
  return [...streamed, ...others.map((item, index): [number, Wire] => [-1 - index, item])];
}

export function relay(write: Send, session: Session): Relay {
  let sequence = 0;
  let ending: Wire;
  /** The client's output, across attempts. */
  const output: Wire[] = [];
  /** For this attempt: where each upstream item is in `output`. A held call has no place. */
  let places = new Map<number, number>();
  let texts = new Map<string, { text: HoldBack; ended: boolean }>();
  /** For this attempt: the items as each was finished, by upstream index. */
  let done = new Map<number, Wire>();
  const send = (event: Wire) => write({ ...event, sequence_number: sequence++ });

  function textAt(item: number, part: number) {
    const entry = texts.get(`${item}:${part}`) ?? { text: new HoldBack(session), ended: false };
    texts.set(`${item}:${part}`, entry);
    return entry;
  }

  async function show({ item_id, output_index, content_index }: Wire, delta: string) {
    const place = { item_id, output_index: places.get(output_index), content_index };
    const logprobs = textAt(output_index, content_index).text.detach().flat();
    if ((delta || logprobs.length > 0) && place.output_index !== undefined) {
      await send({ type: "response.output_text.delta", ...place, delta, logprobs });
    }
  }

  /** The whole text comes again in up to four later events, and each must give what was shown. */
  async function shown(at: Wire, part: Wire): Promise<Wire> {
    if (typeof part?.text !== "string") return part;
    const entry = textAt(at.output_index, at.content_index);
    if (!entry.ended) {
      entry.ended = true;
      await show(at, (entry.text.isEmpty ? await entry.text.push(part.text) : "") + (await entry.text.end()));
    }
    if (entry.text.shown === part.text) return part;
    return { ...part, text: entry.text.shown, logprobs: [], ...(part.annotations && { annotations: [] }) };
  }

  async function shownItem(output_index: number, item: Wire): Promise<Wire> {
    if (item.type !== "message") return item;
    const content = [];
    for (const [content_index, part] of listOf(item.content).entries()) {
      content.push(await shown({ item_id: item.id, output_index, content_index }, part));
    }
    return { ...item, content };
  }

  async function pass(event: Wire) {
    const { type, output_index: index, item, part } = event;
    if (type === "response.output_item.added" && !isCall(item)) places.set(index, output.push(item) - 1);
    if (type === "response.output_item.done") done.set(index, item);
    // An item that began as something else and ends as a call is held like any other call.
    if (item && isCall(item)) places.delete(index);
    const output_index = places.get(index);
    if (output_index === undefined) return;
    if (type === "response.output_text.delta") {
      const { text } = textAt(index, event.content_index);
      const delta = await text.push(event.delta);
      if (event.logprobs?.length) text.attach(event.logprobs);
      return show(event, delta);
    }
    const passed = { ...(type === "response.output_text.done" ? await shown(event, event) : event), output_index };
    if (type === "response.output_item.added" && item.type === "message") passed.item = { ...item, content: [] };
    if (type === "response.content_part.added" && part.type === "output_text") passed.part = { ...part, text: "" };
    if (type === "response.content_part.done" && part.type === "output_text") passed.part = await shown(event, part);
    if (type === "response.output_item.done") passed.item = output[output_index] = await shownItem(index, item);
    await send(passed);
  }

  async function whole(item: Wire) {
    const at = { item_id: item.id, output_index: output.push(item) - 1 };
    const blank = item.type === "message" ? { content: [] } : item.type === "function_call" ? { arguments: "" } : {};
    await send({ type: "response.output_item.added", output_index: at.output_index, item: { ...item, ...blank } });
    if (item.type === "function_call") {
      await send({ type: "response.function_call_arguments.delta", ...at, delta: item.arguments });
      await send({ type: "response.function_call_arguments.done", ...at, name: item.name, arguments: item.arguments });
    }
    for (const [content_index, part] of (item.type === "message" ? item.content : []).entries()) {
      if (part.type !== "output_text") continue;
      const here = { ...at, content_index };
      await send({ type: "response.content_part.added", ...here, part: { ...part, text: "" } });
      await send({ type: "response.output_text.delta", ...here, delta: part.text, logprobs: [] });
      await send({ type: "response.output_text.done", ...here, text: part.text, logprobs: [] });
      await send({ type: "response.content_part.done", ...here, part });
    }
    await send({ type: "response.output_item.done", output_index: at.output_index, item });
  }

  const streamed = new WeakSet<Wire>();
  let endingType = "";
  return {
    async take(event) {
      if (ENDINGS.test(event.type)) ending = event;
      else if (event.output_index !== undefined) await pass(event);
      else if (event.response && output.length === 0 && !endingType) {
        await send({ ...event, response: { ...event.response, output: [] } });
      }
    },
    async settle() {
      if (!ending) return undefined;
      const reply = { ...ending.response, output: [] as Wire[] };
      for (const [index, item] of itemsOf(listOf(ending.response?.output), done)) {
        reply.output.push(await shownItem(index, item));
        if (places.has(index)) streamed.add(reply.output.at(-1));
      }
      [endingType, ending, places, texts, done] = [ending.type, undefined, new Map(), new Map(), new Map()];
      return reply;
    },
    async finish(reply) {
      for (const item of reply.output) if (!streamed.has(item)) await whole(item);
      await send({ type: endingType, response: { ...reply, output } });
    },
    fail: (error) => send({ type: "error", ...error, param: null, error }),
  };
}
