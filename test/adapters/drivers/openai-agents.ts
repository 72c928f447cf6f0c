import { Agent, OpenAIProvider, RunState, setTracingDisabled, tool } from "@openai/agents";
import { approvalOf, guardedRunner } from "../../../runtime/adapters/openai-agents.ts";

setTracingDisabled(true);

export const providerOf = ({ model }, useResponses = true) =>
  new OpenAIProvider({ baseURL: model.url, apiKey: "none", useResponses });

const outputOf = (result) =>
  result.image
    ? [
        { type: "text", text: result.text },
        { type: "image", image: `data:image/png;base64,${result.image}` },
      ]
    : result;

export function agentOf(stage, config) {
  // The SDK hides a tool's error from the model unless it is told otherwise.
  const errorFunction = (_, error) => String(error);
  const tools = stage.tools.map(({ run, ...definition }) =>
    tool({ ...definition, strict: false, errorFunction, execute: async () => outputOf(run()) }),
  );
  return new Agent({ name: "keeper", model: "scripted", instructions: stage.system, tools, ...config });
}

/** An approval is answered in a new process, from the saved state. */
export const agentsDriver = (useResponses, stream) => async (stage) => {
  const open = async () => guardedRunner(await stage.openGuard(), { modelProvider: providerOf(stage, useResponses) });
  let runner = await open();
  let history = [];
  const restart = async () => {
    runner = await open();
  };

  async function proceed(agent, input, shown) {
    const result = await runner.run(agent, input, { stream });
    if (stream) for await (const text of result.toTextStream()) shown.push(text);
    await result.completed;
    history = result.history;
    if (result.interruptions.length === 0) return stream ? shown : [result.finalOutput];
    if (!stage.approve && !stage.inConversation) return shown;
    if (stage.approve) await restart();
    const next = agentOf(stage);
    const state = await RunState.fromString(next, result.state.toString());
    for (const request of state.getInterruptions())
      state[stage.approve?.(request.name, approvalOf(result, request).text) ? "approve" : "reject"](request);
    return proceed(next, state, shown);
  }

  return { restart, say: (content) => proceed(agentOf(stage), [...history, { role: "user", content }], []) };
};
