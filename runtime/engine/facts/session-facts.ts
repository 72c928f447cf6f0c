import type { SessionFacts } from "../../skill/index.ts";
import type { FactTable } from "../session/scene.ts";

const REQUEST_LIMIT = 8000;

/** The first message, which states the task, and as many of the latest as fit. */
export function requestOf(messages: { text: string }[]): string {
  const first = messages[0]?.text.slice(0, messages.length > 1 ? REQUEST_LIMIT / 2 : REQUEST_LIMIT) ?? "";
  let latest = "";
  for (let at = messages.length - 1; at > 0 && first.length + latest.length < REQUEST_LIMIT; at--) {
    latest = `\n${messages[at]?.text.slice(0, REQUEST_LIMIT - first.length - latest.length - 1)}${latest}`;
  }
  return first + latest;
}

export const sessionFacts: FactTable<SessionFacts> = {
  request: ({ history }) => requestOf(history.requests),
  trust: ({ harness }) => harness.trust,
  context: ({ history }) => history.context,
  refusals: ({ history, call }) => (call && history.counts.get(call.name)?.refused) ?? 0,
  counts: ({ history }, _asker, tool) => history.counts.get(tool ?? undefined) ?? { allowed: 0, refused: 0 },
};
