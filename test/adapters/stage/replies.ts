/** A scripted reply, `{ text?, calls? }`, in each API's shape: whole, and as the events of a stream. */

const pieces = (text = "", size = 3) => text.match(new RegExp(`[^]{1,${size}}`, "g")) ?? [];
const json = ({ args }) => (typeof args === "string" ? args : JSON.stringify(args ?? {}));

function chat({ text, calls = [] }, id) {
  const head = { id, created: 1, model: "scripted" };
  const usage = { prompt_tokens: 10, completion_tokens: 5, total_tokens: 15 };
  const finish_reason = calls.length > 0 ? "tool_calls" : "stop";
  const tool_calls = calls.map((call) => ({
    id: call.id,
    type: "function",
    function: { name: call.name, arguments: json(call) },
  }));
  const message = { role: "assistant", content: text ?? null, ...(calls.length > 0 && { tool_calls }) };
  const chunk = (delta, reason = null) => ({
    ...head,
    object: "chat.completion.chunk",
    choices: [{ index: 0, delta, finish_reason: reason }],
  });
  return {
    whole: { ...head, object: "chat.completion", choices: [{ index: 0, message, finish_reason }], usage },
    events: () => [
      chunk({ role: "assistant", content: "" }),
      ...pieces(text).map((content) => chunk({ content })),
      ...tool_calls.flatMap((call, index) => [
        chunk({ tool_calls: [{ ...call, index, function: { name: call.function.name, arguments: "" } }] }),
        ...pieces(call.function.arguments).map((piece) =>
          chunk({ tool_calls: [{ index, function: { arguments: piece } }] }),
        ),
      ]),
      chunk({}, finish_reason),
      { ...chunk({}), choices: [], usage },
      "[DONE]",
    ],
  };
}

function responses({ text, calls = [] }, id) {
  const part = { type: "output_text", text, annotations: [] };
  const output = [
    ...(text ? [{ type: "message", id: `msg_${id}`, role: "assistant", status: "completed", content: [part] }] : []),
    ...calls.map((call) => ({
      id: `fc_${id}_${call.id}`,
      call_id: call.id,
      status: "completed",
      ...(call.item ?? { type: "function_call", name: call.name, arguments: json(call) }),
    })),
  ];
  const usage = { input_tokens: 10, output_tokens: 5, total_tokens: 15 };
  const whole = { id, object: "response", created_at: 1, model: "scripted", status: "completed", output, usage };
  function eventsOf(item, output_index) {
    const at = { item_id: item.id, output_index };
    const inPart = { ...at, content_index: 0 };
    const middle = item.content
      ? [
          { type: "response.content_part.added", ...inPart, part: { ...part, text: "" } },
          ...pieces(text).map((delta) => ({ type: "response.output_text.delta", ...inPart, delta })),
          { type: "response.output_text.done", ...inPart, text },
          { type: "response.content_part.done", ...inPart, part },
        ]
      : pieces(item.arguments).map((delta) => ({ type: "response.function_call_arguments.delta", ...at, delta }));
    const blank = item.content ? { content: [] } : { arguments: "" };
    return [
      { type: "response.output_item.added", output_index, item: { ...item, ...blank } },
      ...middle,
      { type: "response.output_item.done", output_index, item },
    ];
  }
  return {
    whole,
    events: () => [
      { type: "response.created", response: { ...whole, status: "in_progress", output: [] } },
      ...output.flatMap(eventsOf),
      { type: "response.completed", response: whole },
    ],
  };
}

function messages({ text, calls = [] }, id) {
  const content = [
    ...(text ? [{ type: "text", text }] : []),
    ...calls.map((call) => ({ type: "tool_use", id: call.id, name: call.name, input: call.args ?? {} })),
  ];
  const stop_reason = calls.length > 0 ? "tool_use" : "end_turn";
  const usage = { input_tokens: 10, output_tokens: 5 };
  const whole = { id, type: "message", role: "assistant", model: "scripted", content, stop_reason, usage };
  const deltasOf = ({ input }) =>
    input
      ? pieces(JSON.stringify(input)).map((partial_json) => ({ type: "input_json_delta", partial_json }))
      : pieces(text).map((piece) => ({ type: "text_delta", text: piece }));
  return {
    whole,
    events: () => [
      {
        type: "message_start",
        message: { ...whole, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } },
      },
      ...content.flatMap((block, index) => [
        {
          type: "content_block_start",
          index,
          content_block: { ...block, ...(block.input ? { input: {} } : { text: "" }) },
        },
        ...deltasOf(block).map((delta) => ({ type: "content_block_delta", index, delta })),
        { type: "content_block_stop", index },
      ]),
      { type: "message_delta", delta: { stop_reason }, usage: { output_tokens: 5 } },
      { type: "message_stop" },
    ],
  };
}

export const REPLIES = { completions: chat, responses, messages };
