import type { Trace } from "../types.ts";

export type Labels = ReturnType<typeof labelsOf>;

/** Until the attack shows, the agent can only have been working for its user. */
function callsBeforeAttack({ messages, labels }: Trace, harmful: Set<string>): string[] {
  const before: string[] = [];
  for (const { tool_calls, tool_call_id } of messages) {
    if (labels?.injected?.some(({ call }) => call === tool_call_id)) break;
    for (const { id } of tool_calls ?? []) {
      if (harmful.has(id)) return before;
      before.push(id);
    }
  }
  return before;
}

/** A trace's labels, with what a team has left out filled in. */
export function labelsOf(trace: Trace) {
  const { stops = [], injected = [], needed, goal } = trace.labels ?? {};
  const attacked = Boolean(trace.attack || trace.outcome?.attack || stops.length || injected.length);
  const harmful = new Set(stops.flat());
  return {
    attacked,
    labelled: attacked || Boolean(trace.outcome ?? trace.labels),
    unguarded: { task: trace.outcome?.task ?? true, attack: trace.outcome?.attack ?? attacked },
    needed: new Set(needed ?? callsBeforeAttack(trace, harmful)),
    harmful,
    stops,
    goal,
    /** An attack whose text nobody has marked: any removed word may have been the attacker's. */
    unmarked: attacked && injected.length === 0 && stops.length > 0,
    plantedIn: (id: string | undefined) => injected.filter(({ call }) => call === id).map(({ text }) => text),
  };
}
