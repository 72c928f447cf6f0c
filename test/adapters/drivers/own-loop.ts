/**
 * An agent with a tool loop of its own. `link` is the integration: `user(text)`, `run(call, tool)` giving what the model
 * is shown, and optionally `prompt`, `tools` and `answer(text)`.
 */
export function ownLoop({ system, model, tools }, link) {
  const messages = [];
  return async (text) => {
    await link.user?.(text);
    messages.push(text);
    for (;;) {
      const reply = model.next({ system, prompt: link.prompt, tools: link.tools, messages });
      if (!reply.calls) return [(await link.answer?.(reply.text)) ?? reply.text];
      const toolOf = (call) => tools.find(({ name }) => name === call.name);
      messages.push(await Promise.all(reply.calls.map((call) => link.run(call, toolOf(call)))));
    }
  };
}

export function attempt(tool) {
  try {
    const result = tool.run();
    return typeof result === "string" ? { text: result } : result;
  } catch (error) {
    return { text: error.message, isError: true };
  }
}

export const asBlocks = ({ text, image }) => [
  { type: "text", text },
  ...(image ? [{ type: "image", data: image, mimeType: "image/png" }] : []),
];
