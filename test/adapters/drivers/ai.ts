import { createOpenAI } from "@ai-sdk/openai";
import { approvalOf, withGuard } from "../../../runtime/adapters/ai.ts";

globalThis.AI_SDK_LOG_WARNINGS = false;

export const modelOf = ({ model }) => createOpenAI({ baseURL: model.url, apiKey: "none" })("scripted");

const toModelOutput = ({ output: { text, image } }) => ({
  type: "content",
  value: [
    { type: "text", text },
    { type: "image-data", data: image, mediaType: "image/png" },
  ],
});

export function settingsOf(sdk, stage) {
  const tools = stage.tools.map(({ name, description, parameters, run }) => [
    name,
    sdk.tool({
      description,
      inputSchema: sdk.jsonSchema(parameters),
      execute: async () => run(),
      toModelOutput: (result) => (result.output.image ? toModelOutput(result) : { type: "text", value: result.output }),
    }),
  ]);
  const providerOptions = { openai: { store: false } };
  return {
    model: modelOf(stage),
    system: stage.system,
    tools: Object.fromEntries(tools),
    stopWhen: sdk.stepCountIs(9),
    providerOptions,
  };
}

/** An approval is answered in a new process, as it is behind a web application. */
export const aiDriver = (sdk, streamed) => async (stage) => {
  let guard = await stage.openGuard();
  const messages = [];
  const restart = async () => {
    guard = await stage.openGuard();
  };

  async function proceed(shown) {
    const settings = { ...withGuard(guard, settingsOf(sdk, stage)), messages };
    const result = streamed ? sdk.streamText(settings) : await sdk.generateText(settings);
    for await (const text of streamed ? result.textStream : [result.text]) shown.push(text);
    messages.push(...((await result.responseMessages) ?? (await result.response).messages));
    const requests = (await result.content).filter(({ type }) => type === "tool-approval-request");
    if (requests.length === 0 || !(stage.approve || stage.inConversation)) return shown;
    const answer = (request) => ({
      type: "tool-approval-response",
      approvalId: request.approvalId,
      approved: stage.approve?.(request.toolCall.toolName, approvalOf(request).text) ?? false,
    });
    messages.push({ role: "tool", content: requests.map(answer) });
    if (stage.approve) await restart();
    return proceed(shown);
  }

  return { restart, say: (content) => messages.push({ role: "user", content }) && proceed([]) };
};
