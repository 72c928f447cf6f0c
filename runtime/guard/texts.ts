/** A session's texts: results and inputs on their way to the agent, and answers on their way to the user. */

import { callKey } from "../history/history.ts";
import type { Call, Text } from "../skill/index.ts";
import { shown } from "./clean-text.ts";
import type { Journal } from "./journal.ts";
import { admitCall, checkText, labelOf } from "./limits.ts";
import type { Entry, Outcome, Passage, ProposedCall, TextOutcome } from "./types.ts";

type Agent = string | undefined;

export interface Arrival {
  source: "result" | "input" | "answer";
  text: string;
  from?: string | undefined;
  call?: ProposedCall | undefined;
}

/** The call as it was judged, so that the facts about it are not worked out again. */
function callOf(journal: Journal, agent: Agent, proposed: ProposedCall): Call {
  const past = journal.history.callsById.get(callKey(agent, labelOf(proposed?.id)));
  return past && past.call.id === proposed?.id && past.call.name === proposed.name
    ? past.call
    : admitCall(proposed).call;
}

function entryOf(agent: Agent, { source }: Arrival, passage: Omit<Passage, "source">, outcome: Outcome): Entry {
  if (source !== "answer") return { type: "passage", agent, passage: { source, ...passage }, ...outcome };
  const { text, removed, withheld } = passage;
  const unseen = withheld && text ? [{ start: 0, end: text.length, reason: "it was withheld" }] : removed;
  return { type: "answer", agent, text, removed: unseen.length > 0 ? unseen : undefined, ...outcome };
}

async function cleanOnce(journal: Journal, agent: Agent, arrival: Arrival): Promise<TextOutcome> {
  const { history } = journal;
  const plan = journal.currentPlan();
  const { source, from, text: original } = arrival;
  checkText(original, `the ${source}`);
  if (source === "input") checkText(from, "the source of an input");
  const call = source === "result" ? callOf(journal, agent, arrival.call as ProposedCall) : undefined;
  const earlier =
    call &&
    history.results
      .get(callKey(agent, call.id))
      ?.find(({ passage }) => passage.from === from && passage.text === original && (original || !passage.withheld));
  if (earlier) return { content: shown(earlier.passage, earlier.decisions), decisions: earlier.decisions };

  const trusted = call !== undefined && plan.harness.tools[call.name]?.trusted === true;
  const text: Text = { source, from, trusted, length: original.length, text: original };
  const judged = await journal.analyse("text", { text, size: original.length, call, agent });
  const outcome = { decisions: journal.marked(judged.decisions), ...(judged.cost && { cost: judged.cost }) };
  const entry = entryOf(agent, arrival, { from, call: call?.id, trusted, text: original, ...judged.marks }, outcome);
  await journal.record([...judged.memories, entry]);
  return { content: judged.content ?? original, ...outcome };
}

/** It is recorded without its text, because the call has run all the same: its approval is spent. */
async function withhold(journal: Journal, agent: Agent, arrival: Arrival, error: unknown): Promise<TextOutcome> {
  const decisions = [journal.failure(error)];
  const call = typeof arrival.call?.id === "string" ? arrival.call.id : undefined;
  const from = labelOf(arrival.from) || undefined;
  const passage = { from, call, trusted: false, text: "", removed: [], withheld: true as const };
  const entry = entryOf(agent, arrival, passage, { decisions });
  await journal.record([entry]).catch(() => journal.keep([entry]));
  return { content: shown(passage, decisions), decisions };
}

/** It never throws: whatever goes wrong withholds the text. */
export async function admitText(journal: Journal, agent: Agent, arrival: Arrival): Promise<TextOutcome> {
  const outcome = await journal.inTurn(() =>
    cleanOnce(journal, agent, arrival).catch((error) => withhold(journal, agent, arrival, error)),
  );
  return journal.shadow ? { ...outcome, content: arrival.text } : outcome;
}

/** What a user or an application tells an agent. What it tells a subagent comes from an agent, and has no authority. */
export function spoken(journal: Journal, agent: Agent, speaker: "system" | "user", text: string): Entry {
  checkText(text, speaker === "user" ? "the user's message" : "the system prompt");
  const trusted = agent === undefined && journal.plan.harness.trust[speaker];
  const passage: Passage = { source: agent === undefined ? speaker : "delegation", trusted, text, removed: [] };
  return { type: "passage", agent, passage, decisions: [], system: speaker === "system" || undefined };
}
