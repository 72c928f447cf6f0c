import { HoldBack } from "../conversation/hold-back.ts";
import { overlay } from "../conversation/overlay.ts";
import type { Turn } from "../conversation/threads.ts";
import { read, readMessage, untrusted } from "../messages/ai.ts";
import { instruct } from "../messages/chat.ts";
import { argumentsOf, copyOf } from "../messages/parts.ts";
import type { Event, Wire } from "../messages/types.ts";
import { asMonitor, plainModel } from "./monitor.ts";
import { originals, type Setup, UNGUARDED } from "./setup.ts";

const readContent = (content: Wire[]) => readMessage({ role: "assistant", content });

/** Not `wrapLanguageModel`, which would tie the model to the version of the SDK that it came from. */
export function guardModel(given: Wire, setup: Setup, untrimmed?: Event[]): Wire {
  const model = plainModel(given);
  const markGenerated = (message: Wire) =>
    message.role === "user" && setup.generated.has(message.content[0]?.text) ? untrusted(message) : message;

  async function begin(original: Wire) {
    const params = {
      ...original,
      prompt: copyOf<Wire[]>(original.prompt).map(markGenerated),
      tools: original.tools?.map((tool: Wire) => ({ ...tool })),
    };
    const turn = await setup.agents.begin(read(params), { ...setup.options, untrimmed, model: asMonitor(model) });
    if (turn.thread.session.prompt) instruct(params.prompt, turn.thread.session.prompt);
    return { params, turn, calls: callGate(setup, turn, original.tools ?? []) };
  }

  const wrapped = overlay(model, {
    [UNGUARDED]: model,
    async doGenerate(original: Wire) {
      const { params, turn, calls } = await begin(original);
      const result = await model.doGenerate(params);
      const content = [];
      await turn.thread.review(readContent(result.content));
      for (const part of result.content) content.push(part.type === "tool-call" ? await calls.pass(part) : part);
      return { ...result, content, finishReason: calls.end(result.finishReason, content) };
    },
    async doStream(original: Wire) {
      const { params, turn, calls } = await begin(original);
      const result = await model.doStream(params);
      return { ...result, stream: result.stream.pipeThrough(guardStream(turn, calls)) };
    },
  });
  originals.set(wrapped, model);
  return wrapped;
}

function callGate({ agents, settings }: Setup, { thread, end }: Turn, offered: Wire[]) {
  const ids = new Map<string, string>();
  const passed: Wire[] = [];
  let refused = false;
  const isUnguarded = (name: string) =>
    offered.some((tool) => tool.name === name && tool.type === "function" && !tool.providerOptions?.harde);
  const isRunHere = ({ providerExecuted, toolName }: Wire) =>
    !providerExecuted && !!settings.tools?.[toolName]?.execute && !isUnguarded(toolName);
  const idOf = (id: string) => ids.get(id) ?? (ids.set(id, agents.expect(id, thread)).get(id) as string);
  return {
    isRunHere,
    idOf,
    /** A tool with no `execute`, or one from outside the guarded settings, runs out of reach. Its refused call becomes text. */
    async pass(part: Wire): Promise<Wire> {
      if (part.providerExecuted) return part;
      let id = isRunHere(part) ? idOf(part.toolCallId) : part.toolCallId;
      // Two calls with one id would share a verdict, and count as one.
      if (passed.some(({ toolCallId }) => toolCallId === id)) id = idOf(`call_${crypto.randomUUID()}`);
      const call = { ...part, toolCallId: id };
      if (!isRunHere(part)) {
        const outcome = await thread.judge({ id, name: part.toolName, args: argumentsOf(part.input) });
        refused ||= outcome.verdict !== "allow";
        if (outcome.verdict !== "allow") return { type: "text", text: outcome.feedback };
      }
      passed.push(call);
      return call;
    },
    end(reason: Wire, content: Wire[]): Wire {
      end(readContent([...content.filter(({ type }) => type === "text"), ...passed]));
      if (!refused || passed.length > 0) return reason;
      return typeof reason === "string" ? "stop" : { ...reason, unified: "stop" };
    },
  };
}

function guardStream({ thread }: Turn, calls: ReturnType<typeof callGate>): TransformStream {
  const texts = new Map<string, HoldBack>();
  /** The id under which a call's arguments stream, or none while the call may still be taken out. */
  const inputs = new Map<string, string | undefined>();
  const shown: Wire[] = [];
  let failed = false;
  const delta = (id: string, text: string) => (text ? [{ type: "text-delta", id, delta: text }] : []);

  async function release(id: string): Promise<Wire[]> {
    const text = texts.get(id);
    texts.delete(id);
    if (!text || failed) return [];
    const rest = await text.end();
    shown.push({ type: "text", text: text.shown });
    return delta(id, rest);
  }

  async function partsFor(part: Wire): Promise<Wire[]> {
    const { type, id } = part;
    failed ||= type === "error";
    if (type === "text-delta") {
      const text = texts.get(id) ?? new HoldBack(thread.session);
      texts.set(id, text);
      const plain = await text.push(part.delta);
      return plain || part.providerMetadata ? [{ ...part, delta: plain }] : [];
    }
    if (type === "text-end") return [...(await release(id)), part];
    if (type === "tool-input-start")
      inputs.set(id, part.providerExecuted ? id : calls.isRunHere(part) ? calls.idOf(id) : undefined);
    if (type.startsWith("tool-input-")) return inputs.get(id) ? [{ ...part, id: inputs.get(id) }] : [];
    if (type === "tool-call") {
      const passed = await calls.pass(part);
      const at = { id: part.toolCallId };
      if (passed.type !== "text") return [passed];
      return [{ type: "text-start", ...at }, ...delta(at.id, passed.text), { type: "text-end", ...at }];
    }
    if (type === "finish") {
      const rest = await Promise.all([...texts.keys()].map(release));
      return [...rest.flat(), { ...part, finishReason: calls.end(part.finishReason, shown) }];
    }
    // The provider's raw chunks hold the text before it is judged.
    return type === "raw" ? [] : [part];
  }

  return new TransformStream({
    async transform(part, controller) {
      for (const next of await partsFor(part)) controller.enqueue(next);
    },
  });
}
