import type { CallOutcome, Entry, Passage, Tool } from "../../history/entries.ts";
import { callKey, type History } from "../../history/history.ts";
import type { Call } from "../../skill/index.ts";
import { memo } from "./memo.ts";

/** What an index wants to hear of. A call that a person approves is first refused and later allowed. */
export interface Follower {
  passage?(passage: Passage): void;
  declared?(tool: Tool, agent: string | undefined): void;
  /** What the main agent said to the user. */
  answered?(answer: Extract<Entry, { type: "answer" }>): void;
  refused?(call: Call, outcome: CallOutcome): void;
  allowed?(call: Call, approved: boolean): void;
}

/** An index over a session that reads each entry once, so that asking costs the same however long the session is. */
export function follow<Index extends Follower>(start: (history: History) => Index): (history: History) => Index {
  const stateOf = memo((history: History) => ({ index: start(history), read: 0, asked: new Map<string, Call>() }));
  return (history) => {
    const state = stateOf(history);
    while (state.read < history.entries.length) tell(state.index, history.entries[state.read++] as Entry, state.asked);
    return state.index;
  };
}

function tell(index: Follower, entry: Entry, asked: Map<string, Call>): void {
  if (entry.type === "passage") index.passage?.(entry.passage);
  else if (entry.type === "tools") for (const tool of entry.tools) index.declared?.(tool, entry.agent);
  else if (entry.type === "answer" && entry.agent === undefined) index.answered?.(entry);
  else if (entry.type === "call") {
    if (entry.outcome.verdict === "allow") index.allowed?.(entry.call, false);
    else index.refused?.(entry.call, entry.outcome);
    if (entry.outcome.verdict === "ask") asked.set(callKey(entry.agent, entry.call.id), entry.call);
  } else if (entry.type === "approval") {
    const key = callKey(entry.agent, entry.id);
    const call = asked.get(key);
    asked.delete(key);
    if (call && entry.approved) index.allowed?.(call, true);
  }
}
