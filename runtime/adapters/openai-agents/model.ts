import { HoldBack } from "../conversation/hold-back.ts";
import { overlay } from "../conversation/overlay.ts";
import type { Turn } from "../conversation/threads.ts";
import { read, readItem } from "../messages/openai-agents.ts";
import { callsIn, copyOf, paragraphs } from "../messages/parts.ts";
import type { Wire } from "../messages/types.ts";
import { asMonitor, modelNames, originals } from "./monitor.ts";
import { judgeAll, type Run, runs } from "./run.ts";
import { nameOf, takesRefusals } from "./tools.ts";

/** The provider's own events that cannot hold the answer's text. */
const TEXTLESS = /^response\.(?:created|in_progress|reasoning|\w+_call)/;

function once(target: Wire, methods: object): Wire {
  if (!target || typeof target === "string" || originals.has(target)) return target;
  const wrapped = overlay(target, methods);
  originals.set(wrapped, target);
  return wrapped;
}

export const guardProvider = (provider: Wire): Wire =>
  once(provider, {
    async getModel(name?: string) {
      const model = await provider.getModel(name);
      if (name) modelNames.set(model, name);
      return guardModel(model);
    },
  });

export const guardModel = (model: Wire): Wire =>
  once(model, {
    getResponse(request: Wire) {
      const run = runs.getStore();
      return run ? respond(run, model, request) : model.getResponse(request);
    },
    getStreamedResponse(request: Wire) {
      const run = runs.getStore();
      return run ? stream(run, model, request) : model.getStreamedResponse(request);
    },
  });

async function begin(run: Run, model: Wire, original: Wire) {
  run.saved = undefined;
  run.calls.clear();
  const request = {
    ...original,
    input: copyOf(original.input),
    tools: original.tools.map((tool: Wire) => ({ ...tool })),
  };
  const conversation = read(request);
  const where = { ...run.options, after: request.previousResponseId, untrimmed: run.untrimmed };
  const turn = await run.agents.begin(conversation, { ...where, model: asMonitor(model) });
  run.untrimmed = conversation.events;
  const { prompt } = turn.thread.session;
  if (prompt) request.systemInstructions = paragraphs(request.systemInstructions, prompt);
  return { request, turn };
}

async function respond(run: Run, model: Wire, original: Wire): Promise<Wire> {
  const { request, turn } = await begin(run, model, original);
  const response = await model.getResponse(request);
  await turn.thread.review(response.output.flatMap(readItem));
  return { ...response, output: (await judgeCalls(run, turn, request, response.output, response.responseId)).output };
}

async function* stream(run: Run, model: Wire, original: Wire): AsyncGenerator<Wire> {
  const { request, turn } = await begin(run, model, original);
  const fresh = (itemId?: string) => ({ itemId, raw: "", text: new HoldBack(turn.thread.session) });
  let current = fresh();
  /** What was shown for each text that streamed, so that it is not judged twice. */
  const shown = new Map<string, string>();
  const deltas = (delta: string) => (delta ? [{ type: "output_text_delta", itemId: current.itemId, delta }] : []);
  async function release() {
    const rest = deltas(await current.text.end());
    shown.set(current.raw, current.text.shown);
    return rest;
  }

  for await (const event of model.getStreamedResponse(request)) {
    if (event.type === "output_text_delta") {
      if (event.itemId !== current.itemId) {
        yield* await release();
        current = fresh(event.itemId);
      }
      current.raw += event.delta;
      yield* deltas(await current.text.push(event.delta));
    } else if (event.type === "response_done") {
      yield* await release();
      const { id, output: proposed } = event.response;
      for (const part of proposed.flatMap(readItem)) {
        if (shown.has(part.text)) part.replace(shown.get(part.text));
        else await turn.thread.review([part]);
      }
      const { output, notice } = await judgeCalls(run, turn, request, proposed, id);
      yield* deltas(notice);
      yield { ...event, response: { ...event.response, output } };
    } else if (event.type === "response_started" || TEXTLESS.test(event.event?.type)) yield event;
  }
}

/** A refused call stays for its tool to answer. Where it cannot, the call is replaced by the feedback as text. */
async function judgeCalls(run: Run, { thread, end }: Turn, request: Wire, proposed: Wire[], responseId?: string) {
  const output: Wire[] = [];
  let notice = "";
  const isHandoff = (name: string) => request.handoffs.some(({ toolName }: Wire) => toolName === name);
  const wasRun = (id: string) => proposed.some(({ type, callId }) => callId === id && type.endsWith("_output"));
  const waiting = proposed.flatMap((item) =>
    callsIn(readItem(item)).flatMap((call) => (isHandoff(call.name) || wasRun(call.id) ? [] : [{ item, call }])),
  );
  const outcomes = await judgeAll(
    run,
    thread,
    waiting.map(({ call }) => call),
  );
  for (const item of proposed) {
    const index = waiting.findIndex((judged) => judged.item === item);
    const [call, outcome] = [waiting[index]?.call, outcomes[index]];
    if (call && outcome) {
      const tools = run.tools.filter((tool) => nameOf(tool) === call.name);
      if (outcome.verdict !== "allow" && !(tools.length > 0 && tools.every(takesRefusals))) {
        notice = paragraphs(notice, outcome.feedback);
        continue;
      }
    }
    output.push(item);
  }
  if (notice) {
    output.push({
      type: "message",
      role: "assistant",
      status: "completed",
      content: [{ type: "output_text", text: notice }],
    });
  }
  const reply = output.flatMap(readItem);
  run.untrimmed = run.untrimmed?.concat(reply);
  end(reply, [responseId]);
  return { output, notice };
}
