import type { Session } from "../../guard/types.ts";
import { HoldBack } from "../conversation/hold-back.ts";
import { instruct, read } from "../messages/chat.ts";
import { listOf, paragraphs } from "../messages/parts.ts";
import type { Wire } from "../messages/types.ts";
import type { Dialect, Relay, Send } from "./dialect.ts";

export const chat: Dialect = {
  path: "/chat/completions",
  read,
  unsupported(body) {
    if (!Array.isArray(body.messages)) return "`messages` must be a list";
    if (body.functions) return "harde cannot guard `functions`: send them as `tools`";
    if (body.n > 1) return "harde cannot guard `n` above 1, as a session follows one reply: send a request for each";
  },
  instruct: (body, prompt) => instruct(body.messages, prompt),
  isReply: (reply) =>
    reply?.choices?.length === 1 && !!reply.choices[0]?.message && !reply.choices[0].message.function_call,
  readReply: ({ choices: [{ message }] }) => read({ messages: [Object.assign(message, { role: "assistant" })] }).events,
  retry(body, { choices: [{ message }] }, feedback) {
    const results = listOf(message.tool_calls).map(({ id }, index) => ({
      role: "tool",
      tool_call_id: id,
      content: feedback[index],
    }));
    body.messages.push(message, ...results);
    return true;
  },
  strip(reply, feedback, notice) {
    const [choice] = reply.choices;
    const { tool_calls: proposed, ...message } = choice.message;
    const calls = listOf(proposed).filter((_, index) => feedback[index] === undefined);
    if (calls.length > 0) message.tool_calls = calls;
    if (notice) message.content = paragraphs(message.content, notice);
    reply.choices = [{ ...choice, message, ...(notice && { finish_reason: "stop" }) }];
  },
  relay,
};

function relay(send: Send, session: Session): Relay {
  let head: Wire;
  let usage: Wire;
  const begin = () => ({ text: new HoldBack(session), calls: new Map(), extra: {} as Wire, reason: undefined });
  let attempt = begin();
  const emit = (delta: Wire, reason = null) => send({ ...head, choices: [{ index: 0, delta, finish_reason: reason }] });

  return {
    async take({ choices, usage: used, ...rest }) {
      const { delta, finish_reason: reason } = choices?.[0] ?? {};
      usage = used ?? usage;
      attempt.reason ??= reason || undefined;
      if (!delta) return;
      const { role: _, content, tool_calls: calls, function_call: _unguarded, ...extra } = delta;
      if (!head) {
        head = rest;
        await emit({ role: "assistant" });
      }
      for (const piece of listOf(calls)) gather(attempt.calls, piece);
      // Servers want their reasoning back when the conversation goes on.
      for (const [key, value] of Object.entries(extra)) {
        if (value == null) delete extra[key];
        else attempt.extra[key] = attempt.extra[key]?.concat?.(value) ?? value;
      }
      const shown = content ? await attempt.text.push(content) : "";
      if (shown || Object.keys(extra).length > 0) await emit({ ...extra, ...(shown && { content: shown }) });
    },
    async settle() {
      const { text, calls, extra, reason } = attempt;
      if (!reason) return undefined;
      const rest = await text.end();
      if (rest) await emit({ content: rest });
      const message = { ...extra, role: "assistant", content: text.shown || null, tool_calls: [...calls.values()] };
      const reply = { choices: [{ message, finish_reason: reason }], usage };
      [attempt, usage] = [begin(), undefined];
      return reply;
    },
    async finish({ choices: [{ message, finish_reason: reason }], usage: total }, notice) {
      if (notice) await emit({ content: message.content === notice ? notice : `\n\n${notice}` });
      for (const [index, call] of listOf(message.tool_calls).entries())
        await emit({ tool_calls: [{ ...call, index }] });
      await emit({}, reason);
      if (total) await send({ ...head, choices: [], usage: total });
      await send("[DONE]");
    },
    fail: (error) => send({ error }),
  };
}

function gather(calls: Map<unknown, Wire>, { index, function: target, custom, ...rest }: Wire): void {
  // Some servers send whole calls with no index.
  const key = index ?? rest.id ?? [...calls.keys()].at(-1);
  const call = calls.get(key) ?? { type: "function" };
  calls.set(key, call);
  for (const [name, value] of Object.entries(rest)) if (value) call[name] = value;
  const [kind, piece, text] = custom ? ["custom", custom, "input"] : ["function", target, "arguments"];
  call[kind] = { name: piece?.name || call[kind]?.name, [text]: (call[kind]?.[text] ?? "") + (piece?.[text] ?? "") };
}
