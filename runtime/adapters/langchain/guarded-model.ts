import type { CallbackManagerForLLMRun } from "@langchain/core/callbacks/manager";
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessageChunk, type BaseMessage } from "@langchain/core/messages";
import { ChatGenerationChunk, type ChatResult } from "@langchain/core/outputs";
import { HoldBack } from "../conversation/hold-back.ts";
import type { Thread } from "../conversation/thread.ts";
import { readMessage } from "../messages/langchain.ts";
import type { Wire } from "../messages/types.ts";
import { copyMessage } from "./conversation.ts";

/** Stands in for the model, whose tokens would otherwise reach the graph's stream before any middleware sees them. */
export class GuardedModel extends BaseChatModel {
  answered = false;
  readonly #model: Wire;
  readonly #thread: Thread;
  readonly #cleanedTools: Map<Wire, Wire>;
  #bound: Wire;

  constructor(model: Wire, thread: Thread, cleanedTools: Map<Wire, Wire>) {
    super({});
    this.#model = model.bindTools ? model : (model.bound ?? model);
    this.#bound = model;
    this.#thread = thread;
    this.#cleanedTools = cleanedTools;
    this.name = this.#model.getName();
  }

  _llmType(): string {
    return "guarded";
  }

  override get profile() {
    return this.#model.profile;
  }

  override getLsParams(options: Wire) {
    return this.#model.getLsParams?.(options) ?? super.getLsParams(options);
  }

  override bindTools(tools: Wire[], settings?: Wire): this {
    const shown = tools.map((tool) => this.#cleanedTools.get(tool) ?? tool);
    this.#bound = this.#model.bindTools(shown, { ...this.#bound.config, ...this.#bound.kwargs, ...settings });
    return this;
  }

  async _generate(messages: BaseMessage[], { signal }: Wire): Promise<ChatResult> {
    const message = await this.#bound.invoke(messages, { signal, callbacks: [] });
    if (await this.#thread.review(readMessage(message))) message.lc_kwargs.content = message.content;
    this.answered = true;
    return { generations: [{ text: message.text, message }] };
  }

  override async *_streamResponseChunks(messages: BaseMessage[], { signal }: Wire, run?: CallbackManagerForLLMRun) {
    const chunks = await this.#bound.stream(messages, { signal, callbacks: [] });
    for await (const message of heldBack(chunks, this.#thread)) {
      const chunk = new ChatGenerationChunk({ text: message.text, message });
      yield chunk;
      await run?.handleLLMNewToken(chunk.text, undefined, undefined, undefined, undefined, { chunk });
    }
    this.answered = true;
  }
}

async function* heldBack(chunks: AsyncIterable<Wire>, { session }: Thread): AsyncGenerator<AIMessageChunk> {
  let text = new HoldBack(session);
  /** Where the text that is held belongs: in a numbered block, or in plain content. */
  let place: { id?: string; block?: { index?: number } } = {};
  async function* release() {
    const rest = await text.end();
    const content = place.block ? [{ type: "text", ...place.block, text: rest }] : rest;
    if (rest) yield new AIMessageChunk({ id: place.id, content });
    text = new HoldBack(session);
  }

  for await (const original of chunks) {
    // A model that cannot stream gives one whole message.
    const chunk = AIMessageChunk.isInstance(original)
      ? copyMessage(original)
      : new AIMessageChunk({ ...original, type: undefined });
    const isPlain = typeof chunk.content === "string";
    for (const block of isPlain ? [{ type: "text", text: chunk.content }] : chunk.content) {
      if (block.type !== "text" || !block.text) continue;
      if (block.index !== place.block?.index) yield* release();
      place = { id: chunk.id, block: isPlain ? undefined : { index: block.index } };
      block.text = await text.push(block.text);
      if (isPlain) chunk.content = chunk.lc_kwargs.content = block.text;
    }
    yield chunk;
  }
  yield* release();
}
