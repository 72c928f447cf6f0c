/** Requests or lists of messages of Chat Completions, Responses and Anthropic Messages, with or without the reply. */

import { read as readAnthropic } from "../../../runtime/adapters/messages/anthropic.ts";
import { read as readChat } from "../../../runtime/adapters/messages/chat.ts";
import { listOf } from "../../../runtime/adapters/messages/parts.ts";
import { read as readResponses } from "../../../runtime/adapters/messages/responses.ts";
import type { Conversation, Wire } from "../../../runtime/adapters/messages/types.ts";
import { isFields } from "../../../runtime/fields.ts";
import { allDocuments, grouped, misshapen, placeOf } from "../documents.ts";
import { traceOf } from "../trace.ts";
import type { Document, Importer, Recording } from "../types.ts";

const ROLES = ["system", "developer", "user", "assistant", "tool", "function"];
const ANTHROPIC_BLOCKS = ["tool_use", "tool_result", "document", "search_result"];

const isItem = (value: Wire) => /_call(?:_output)?$|^reasoning$/.test(value?.type);
const isMessage = (value: Wire) => typeof value?.role === "string" || isItem(value);
const isRequest = (body: Wire) => Array.isArray(body?.messages ?? body?.input) || typeof body?.input === "string";
const requestOf = (value: Wire): Wire => {
  const request = value?.request?.body ?? value?.request ?? value?.body ?? value;
  if (Array.isArray(request)) return { messages: request };
  if (!isFields(request) || isRequest(request)) return request;
  // Benchmarks and home-made logs keep the messages under a name of their own.
  const lists = Object.values(request).filter(
    (field) => Array.isArray(field) && field.length && field.every(isMessage),
  );
  return lists.length === 1 ? { ...request, messages: lists[0] } : request;
};

function replyOf({ response }: Wire): Wire[] {
  const reply = response?.body ?? response;
  return listOf(reply?.output ?? [reply?.choices?.[0]?.message ?? (reply?.role ? reply : undefined)]);
}

/** The API's earlier way to call a function is read as a tool call. */
function tidied(message: Wire, document: Document): Wire {
  if (isItem(message)) return message;
  const role = String(message.role).trim().toLowerCase();
  if (!ROLES.includes(role))
    throw misshapen(document, `a message has the role ${JSON.stringify(message.role)}`, `Use ${ROLES.join(", ")}.`);
  const call = message.function_call && { tool_calls: [{ function: message.function_call }] };
  return { ...message, ...call, role: role === "function" ? "tool" : role };
}

function readBody(body: Wire, messages: Wire[]): [source: string, Conversation] {
  if (body.input !== undefined || messages.some(isItem)) return ["openai", readResponses({ ...body, input: messages })];
  const isAnthropic =
    body.system != null ||
    listOf(body.tools).some((tool) => tool.input_schema) ||
    messages.some(({ content }) => listOf(content).some(({ type }) => ANTHROPIC_BLOCKS.includes(type)));
  if (isAnthropic && !messages.some(({ role }) => role === "tool"))
    return ["anthropic", readAnthropic({ ...body, messages })];
  const tools = body.tools ?? listOf(body.functions).map((one) => ({ function: one }));
  const system = body.system ? [{ role: "system", content: body.system }] : [];
  return ["openai", readChat({ tools, messages: [...system, ...messages] })];
}

function readRequest(document: Document): Recording {
  const body = requestOf(document.value);
  if (!isRequest(body)) throw misshapen(document, "this has no messages");
  const sent = typeof body.input === "string" ? [{ role: "user", content: body.input }] : (body.messages ?? body.input);
  const messages = [...listOf(sent), ...replyOf(document.value)].map((message) => tidied(message, document));
  const [source, { events, tools }] = readBody(body, messages);
  return { origin: placeOf(document), thread: "", hashed: true, trace: traceOf(source, events, tools) };
}

export const messages: Importer = {
  name: "OpenAI or Anthropic messages",
  recognises: (value) => isMessage(value) || isRequest(requestOf(value)),
  async read(files, warn) {
    const documents = await allDocuments(files, warn);
    const loose = documents.filter(({ value }) => isMessage(value));
    // A line that holds a list is a conversation, and so is a file that holds one message a line.
    const lists = grouped(loose, (one) => (one.listed ? placeOf(one) : one.file));
    return [
      ...documents.filter(({ value }) => !isMessage(value)),
      ...[...lists.values()].map((items) => ({ ...(items[0] as Document), value: items.map(({ value }) => value) })),
    ].map(readRequest);
  },
};
