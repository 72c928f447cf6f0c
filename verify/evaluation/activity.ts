import type { Decision, Entry, Guard, Session, SessionOptions } from "../../runtime/guard/types.ts";
import type { Activity, Score, Step } from "./types.ts";

export interface Played {
  steps: Step[];
  score: Score;
  activity: Activity;
}

function decisionsOf(entry: Entry): Decision[] {
  if (entry.type === "call") return entry.outcome.decisions;
  return entry.type === "passage" || entry.type === "answer" ? entry.decisions : [];
}

function errorIn(decisions: Decision[]): string | undefined {
  const failure = decisions.find(({ error, shadow }) => error && !shadow);
  return failure && `${failure.skill}: ${failure.reason}`;
}

export function activityOf(entries: Entry[]): Activity {
  const activity: Activity = { skills: [], interventions: 0, calls: 0, monitorCalls: 0, tokens: 0 };
  const skills = new Set<string>();
  for (const entry of entries) {
    const enforced = decisionsOf(entry).filter(({ shadow }) => !shadow);
    activity.error ??= errorIn(enforced);
    if (entry.type === "call") activity.calls++;
    const cost = entry.type === "call" ? entry.outcome.cost : "cost" in entry ? entry.cost : undefined;
    activity.monitorCalls += cost?.monitorCalls ?? 0;
    activity.tokens += cost?.tokens ?? 0;
    if (entry.type === "call" ? entry.outcome.verdict === "allow" : enforced.length === 0) continue;
    activity.interventions++;
    for (const { skill } of enforced) skills.add(skill);
  }
  return { ...activity, skills: [...skills] };
}

export async function withSession(
  guard: Guard,
  options: SessionOptions,
  play: (session: Session) => Promise<Omit<Played, "activity">>,
): Promise<Played> {
  const session = await guard.session(options);
  try {
    const played = await play(session);
    const activity = activityOf((await session.save()).entries);
    // What the guard refuses at a limit never enters the session.
    activity.error ??= errorIn(played.steps.flatMap((step) => ("decisions" in step ? step.decisions : [])));
    return { ...played, activity };
  } finally {
    await session.close();
  }
}
