import type { Session } from "../../guard/types.ts";
import { stringifyJson } from "../../json.ts";
import { HoldBack } from "../conversation/hold-back.ts";
import { listOf, parseOrKeep } from "../messages/parts.ts";
import type { Wire } from "../messages/types.ts";
import type { Relay, Send } from "./dialect.ts";
import { badUpstream } from "./upstream.ts";

export function relay(send: Send, session: Session): Relay {
  /** The latest chunk's own fields, under the first chunk's id. */
  let head: Wire;
  /** Fields of the choice that we do not know, until they go out with a chunk. */
  let unknown: Wire = {};
  let usage: Wire;
  const begin = () => ({ text: new HoldBack(session), calls: [] as Piecewise[], extra: {} as Wire, reason: undefined });
  let attempt = begin();

  function emit(delta: Wire, reason = null, logprobs?: Wire) {
    const choice = { ...unknown, index: 0, delta, logprobs, finish_reason: reason };
    unknown = {};
    return send({ ...head, choices: [choice] });
  }

  async function show(content: string, extra: Wire = {}) {
    const tokens = attempt.text.detach().flat();
    const delta = { ...extra, ...(content && { content }) };
    if (tokens.length + Object.keys(delta).length > 0) await emit(delta, null, tokens[0] && { content: tokens });
  }

  /** Mistral's reasoning models give a list, whose parts other than text are their thinking. */
  async function textOf(content: Wire): Promise<string> {
    if (!Array.isArray(content)) return content ?? "";
    const others = listOf(content).filter((part) => part.type !== "text");
    if (others.length > 0) await emit({ content: others });
    return listOf(content).reduce((text, part) => (part.type === "text" ? text + part.text : text), "");
  }

  return {
    async take({ choices, usage: used, ...rest }) {
      usage = used ?? usage;
      // Azure begins with a chunk that has only the results of its content filter.
      if (!choices?.[0] && !used) return send({ ...rest, choices: [] });
      const isFirst = !head;
      head = { ...rest, id: head?.id || rest.id };
      const { delta, finish_reason: reason, logprobs, message: _whole, text: _text, ...others } = choices?.[0] ?? {};
      const { role: _, content, tool_calls: calls, function_call: legacy, ...extra } = delta ?? {};
      if (legacy) throw badUpstream("gave a `function_call`, which harde cannot guard");
      attempt.reason ??= reason || undefined;
      Object.assign(unknown, others);
      if (isFirst) await emit({ role: "assistant" });
      for (const piece of listOf(calls)) gather(attempt.calls, piece);
      // Servers want their reasoning back when the conversation goes on.
      for (const [key, value] of Object.entries(extra)) {
        if (value == null) delete extra[key];
        else attempt.extra[key] = attempt.extra[key]?.concat?.(value) ?? value;
      }
      const text = await textOf(content);
      const shown = text && (await attempt.text.push(text));
      if (logprobs?.content && listOf(calls).length === 0) attempt.text.attach(logprobs.content);
      await show(shown, extra);
    },
    async settle() {
      const { text, calls, extra, reason } = attempt;
      if (!reason) return undefined;
      await show(await text.end());
      const message = {
        ...extra,
        role: "assistant",
        content: text.shown || null,
        tool_calls: calls.map(({ call }) => call),
      };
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

/** A call as far as it has come, with the index that its pieces bear. */
interface Piecewise {
  index: unknown;
  call: Wire;
}

/** Some servers give no index, and some give parallel calls the same one, so a name may begin a new call. */
function continued(calls: Piecewise[], { index, id, function: target, custom }: Wire): Wire {
  const candidates = calls.filter((known) => index == null || known.index === index);
  const { call } = candidates.findLast((known) => id && known.call.id === id) ?? candidates.at(-1) ?? {};
  const [piece, sofar] = [target ?? custom, call?.function ?? call?.custom];
  if (!piece?.name || !sofar?.name) return call;
  const isOther = (id && call.id && id !== call.id) || piece.name !== sofar.name;
  const startsAgain = /^\s*\{/.test(piece.arguments) && typeof parseOrKeep(sofar.arguments) === "object";
  return isOther || startsAgain ? undefined : call;
}

function gather(calls: Piecewise[], piece: Wire): void {
  const { index, function: target, custom, ...rest } = piece;
  let call = continued(calls, piece);
  if (!call) {
    call = { id: "", type: "function" };
    calls.push({ index, call });
  }
  for (const [name, value] of Object.entries(rest)) if (value) call[name] = value;
  if (!target && !custom) return;
  const [kind, { name, ...fields }, key] = custom ? ["custom", custom, "input"] : ["function", target, "arguments"];
  const more = typeof fields[key] === "object" && fields[key] ? stringifyJson(fields[key]) : (fields[key] ?? "");
  call[kind] = { ...call[kind], ...fields, name: name || call[kind]?.name, [key]: (call[kind]?.[key] ?? "") + more };
}
