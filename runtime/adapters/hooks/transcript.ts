/** A client's own record of a session. It holds what no hook was told: a fork's past, a failed command's output. */
import type { ProposedCall } from "../../guard/types.ts";
import { read as readAnthropic } from "../messages/anthropic.ts";
import { read as readResponses } from "../messages/responses.ts";
import type { Event, Wire } from "../messages/types.ts";

export type TranscriptEvent =
  | { type: "prompt" | "answer"; text: string }
  | { type: "input"; source: string; text: string }
  | { type: "call"; call: ProposedCall }
  | { type: "result"; id: string; text: string }
  | { type: "version"; version: string };

export type RowReader = (row: Wire) => TranscriptEvent[];

const input = (source: string, text: unknown): TranscriptEvent[] =>
  typeof text === "string" && text ? [{ type: "input", source, text }] : [];

/** A result's parts are one event, so that the first does not make the others look as if they had been seen. */
function converted(events: Event[], typedByUser: boolean): TranscriptEvent[] {
  const results = new Map<string, string[]>();
  const others = events.flatMap((event): TranscriptEvent[] => {
    if (event.type === "call") return [event];
    if (event.type === "result") results.set(event.id, [...(results.get(event.id) ?? []), event.text]);
    if (event.type === "assistant") return [{ type: "answer", text: event.text }];
    if (event.type === "input") return input("attachment", event.text);
    return event.type === "user" && typedByUser ? [{ type: "prompt", text: event.text }] : [];
  });
  return [...[...results].map(([id, texts]) => ({ type: "result" as const, id, text: texts.join("\n") })), ...others];
}

export const claudeCodeRow: RowReader = (row) => {
  if (row.type === "attachment") return input("attached-file", row.attachment?.content?.file?.content);
  if (!row.message || row.isSidechain) return [];
  const version: TranscriptEvent[] = row.version ? [{ type: "version", version: String(row.version) }] : [];
  const typed = !row.isMeta && (row.origin?.kind ?? "human") === "human";
  return [...version, ...converted(readAnthropic({ messages: [row.message] }).events, typed)];
};

/** Codex also puts project instructions in the user's role, so only its `user_message` events are the user's. */
export const codexRow: RowReader = ({ type, payload }) => {
  if (type === "event_msg" && payload?.type === "user_message") return [{ type: "prompt", text: payload.message }];
  if (type === "compacted") return input("summary", payload?.message);
  return type === "response_item" ? converted(readResponses({ input: [payload] }).events, false) : [];
};
