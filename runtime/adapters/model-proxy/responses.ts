import { digest } from "../conversation/keys.ts";
import { listOf, paragraphs } from "../messages/parts.ts";
import { isCall, read } from "../messages/responses.ts";
import type { Wire } from "../messages/types.ts";
import type { Dialect } from "./dialect.ts";
import { relay } from "./responses-stream.ts";

/** How each kind of call is told that it failed. A computer call takes only a screenshot, so it is not here. */
const FAILURES = new Map<string, (text: string) => Wire>([
  ["function_call", (output) => ({ output })],
  ["custom_tool_call", (output) => ({ output })],
  ["local_shell_call", (output) => ({ output })],
  ["apply_patch_call", (output) => ({ output, status: "failed" })],
  ["shell_call", (stderr) => ({ output: [{ stdout: "", stderr, outcome: { type: "exit", exit_code: 1 } }] })],
]);

const inputOf = ({ input }: Wire): Wire[] =>
  typeof input === "string" ? [{ role: "user", content: input }] : listOf(input);

/** A call whose result is in the same reply was run by the provider. */
function clientCalls({ output }: Wire): Wire[] {
  const done = new Set(listOf(output).flatMap((item) => (/_output$/.test(item.type) ? [item.call_id] : [])));
  return listOf(output).filter((item) => isCall(item) && !(item.call_id && done.has(item.call_id)));
}

const isCompaction = (item: Wire) => /^compaction(?:_summary)?$/.test(item.type);
const compactionId = (item: Wire) => `the compaction ${digest(item.encrypted_content).slice(0, 22)}`;

/** A compaction stands for a history that only the provider can read, just as a stored reply does. */
function after(body: Wire): string | undefined {
  const input = inputOf(body);
  const first = input.find((item) => isCompaction(item) || isCall(item) || item.role === "assistant");
  return body.previous_response_id ?? (first && isCompaction(first) ? compactionId(first) : undefined);
}

const owed = (reply: Wire, feedback: (string | undefined)[]): Wire[] =>
  clientCalls(reply).flatMap(({ type, call_id }, index) => {
    const [text, failure] = [feedback[index], FAILURES.get(type)];
    return text !== undefined && failure ? [{ type: `${type}_output`, call_id, ...failure(text) }] : [];
  });

export const responses: Dialect = {
  path: "/responses",
  read,
  unsupported(body) {
    if (body.background)
      return "harde cannot guard `background`, as it would not see the reply: leave it out, or stream";
    if (body.conversation)
      return "harde cannot guard `conversation`, which hides the history: send the history, or use `previous_response_id`";
  },
  instruct(body, prompt) {
    body.instructions = paragraphs(body.instructions, prompt);
  },
  isReply: (reply) => Array.isArray(reply?.output),
  readReply(reply) {
    const calls = clientCalls(reply);
    return read({ input: reply.output.filter((item: Wire) => !isCall(item) || calls.includes(item)) }).events;
  },
  dropEchoes({ output }) {
    for (const part of listOf(output).flatMap((item) => listOf(item.content))) part.logprobs &&= [];
  },
  retry(body, reply, feedback) {
    const results = owed(reply, feedback);
    if (results.length < feedback.length) return false;
    // Reasoning that is neither stored nor encrypted cannot be sent back.
    const lost = (item: Wire) => body.store === false && item.type === "reasoning" && !item.encrypted_content;
    const output = reply.output.filter((item: Wire) => !lost(item));
    body.input = [...inputOf(body), ...output, ...results];
    return true;
  },
  strip(reply, feedback, notice) {
    const refused = clientCalls(reply).filter((_, index) => feedback[index] !== undefined);
    reply.output = reply.output.filter((item: Wire) => !refused.includes(item));
    // Some servers repeat the text here, as it was before cleaning.
    delete reply.output_text;
    if (!notice) return;
    const content = [{ type: "output_text", text: notice, annotations: [] }];
    const id = `msg_${crypto.randomUUID().replaceAll("-", "")}`;
    // The API refuses reasoning that comes back without the call that followed it.
    reply.output = reply.output.filter((item: Wire) => item.type !== "reasoning");
    reply.output.push({ type: "message", id, role: "assistant", status: "completed", content });
  },
  stored: {
    after,
    idsOf: (reply) => [reply.id, ...reply.output.filter(isCompaction).map(compactionId)],
    owed,
    pay(body, results) {
      if (results.length > 0) body.input = [...results, ...inputOf(body)];
    },
  },
  relay,
  monitor: {
    request: ({ model }, input, max_output_tokens) => ({ model, input, max_output_tokens, store: false }),
    isCutOff: (reply) => reply.status === "incomplete",
  },
};

/** The history is cleaned on its way to being summarised. What comes back is history again, with nothing to judge. */
export const compact: Dialect = {
  ...responses,
  path: "/responses/compact",
  unsupported: (body) => (body.stream ? "a compaction cannot be streamed" : responses.unsupported(body)),
  instruct() {},
  readReply: () => [],
};
