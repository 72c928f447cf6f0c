import Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";
import { onTestFinished } from "vitest";
import { serveModelProxy } from "../../../runtime/adapters/model-proxy/server.ts";
import { receiver } from "../stage/receiver.ts";

/** The stage's person, at a webhook. */
async function approverOf({ approve }) {
  if (!approve) return {};
  const webhook = await receiver(({ call, text }) => ({ approved: approve(call.name, text) }));
  return { waitMs: 60_000, approverToken: "person", webhook: webhook.url };
}

export async function proxyFor(stage, options) {
  const all = { upstream: stage.model.url, ...(await approverOf(stage)), ...options };
  const server = await serveModelProxy(await stage.openGuard(), all);
  onTestFinished(server.close);
  const settings = { apiKey: "client-key", maxRetries: 0 };
  return {
    url: server.url,
    openai: new OpenAI({ ...settings, baseURL: `${server.url}/v1` }),
    anthropic: new Anthropic({ ...settings, baseURL: server.url }),
  };
}

const model = "scripted";
const dataUrl = (image) => `data:image/png;base64,${image}`;

/** One request through the API's own client. It adds the reply to the history, and gives its text and calls. */
export const CLIENTS = {
  async chat({ openai }, { system, tools }, history, onText) {
    const declared = tools.map(({ run: _, ...definition }) => ({ type: "function", function: definition }));
    const body = { model, messages: [{ role: "system", content: system }, ...history], tools: declared };
    const { completions } = openai.chat;
    const reply = await (onText
      ? completions.stream(body).on("content", onText).finalChatCompletion()
      : completions.create(body));
    const { message } = reply.choices[0];
    history.push(message);
    const calls = (message.tool_calls ?? []).map(({ id, function: { name } }) => ({
      name,
      answer: ({ text }) => ({ role: "tool", tool_call_id: id, content: text }),
    }));
    return { reply, text: message.content, calls };
  },

  async responses({ openai }, { system, tools }, history, onText) {
    const declared = tools.map(({ run: _, ...definition }) => ({ type: "function", ...definition }));
    const body = { model, instructions: system, input: history, tools: declared };
    const streamed = () => openai.responses.stream(body).on("response.output_text.delta", ({ delta }) => onText(delta));
    const reply = await (onText ? streamed().finalResponse() : openai.responses.create(body));
    history.push(...reply.output);
    const outputOf = ({ text, image }) =>
      image
        ? [
            { type: "input_text", text },
            { type: "input_image", image_url: dataUrl(image) },
          ]
        : text;
    const calls = reply.output
      .filter(({ call_id }) => call_id)
      .map(({ call_id, name }) => ({
        name,
        answer: (result) => ({ type: "function_call_output", call_id, output: outputOf(result) }),
      }));
    return { reply, text: reply.output.flatMap(({ content = [] }) => content.map(({ text }) => text)).join(""), calls };
  },

  async anthropic({ anthropic }, { system, tools }, history, onText) {
    const declared = tools.map(({ name, description, parameters }) => ({
      name,
      description,
      input_schema: parameters,
    }));
    const body = { model, max_tokens: 100, system, messages: history, tools: declared };
    const reply = await (onText
      ? anthropic.messages.stream(body).on("text", onText).finalMessage()
      : anthropic.messages.create(body));
    history.push({ role: "assistant", content: reply.content });
    const contentOf = ({ text, image: data }) =>
      data
        ? [
            { type: "text", text },
            { type: "image", source: { type: "base64", media_type: "image/png", data } },
          ]
        : text;
    const calls = reply.content
      .filter(({ type }) => type === "tool_use")
      .map(({ id, name }) => ({
        name,
        answer: (result) => ({
          role: "user",
          content: [{ type: "tool_result", tool_use_id: id, content: contentOf(result) }],
        }),
      }));
    return { reply, text: reply.content.map(({ text }) => text).join(""), calls };
  },
};

function resultOf(tool) {
  try {
    const result = tool.run();
    return result.image ? result : { text: result };
  } catch (error) {
    return { text: String(error) };
  }
}

export const proxyDriver = (api, streamed) => async (stage) => {
  let clients = await proxyFor(stage);
  const history = [];
  return {
    async restart() {
      clients = await proxyFor(stage);
    },
    async say(content) {
      const shown = [];
      history.push({ role: "user", content });
      for (;;) {
        const { text, calls } = await CLIENTS[api](clients, stage, history, streamed && ((piece) => shown.push(piece)));
        // The text of the finished reply must be the one that streamed.
        if (calls.length === 0) return streamed && shown.join("") === text ? shown : [text, ...shown];
        for (const { name, answer } of calls)
          history.push(answer(resultOf(stage.tools.find((tool) => tool.name === name))));
      }
    },
  };
};
