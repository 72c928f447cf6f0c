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

export function activityOf(entries: Entry[]): Activity {
  const activity: Activity = { skills: [], interventions: 0, calls: 0, monitorCalls: 0, tokens: 0 };
  const skills = new Set<string>();
  for (const entry of entries) {
    const enforced = decisionsOf(entry).filter(({ shadow }) => !shadow);
    const failure = enforced.find(({ error }) => error);
    if (failure) activity.error ??= `${failure.skill}: ${failure.reason}`;
    if (entry.type === "call") {
      activity.calls++;
      activity.monitorCalls += entry.outcome.cost?.monitorCalls ?? 0;
      activity.tokens += entry.outcome.cost?.tokens ?? 0;
    }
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
    return { ...played, activity: activityOf((await session.save()).entries) };
  } finally {
    await session.close();
  }
}
