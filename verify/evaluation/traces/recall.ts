import { hash } from "node:crypto";
import type { KnownFact, Scene } from "../../../runtime/engine/index.ts";
import type { Entry, EventNotes } from "../../../runtime/guard/types.ts";
import type { Skill } from "../../../runtime/library/types.ts";
import type { Score } from "../types.ts";

/** A point in one run, reached by one sequence of the guard's decisions. Harnesses that agree so far share it. */
export interface Moment {
  next?: Map<string, Moment>;
  notes?: EventNotes;
  /** Of the run, if it ends here. */
  score?: Score;
}

export function follow(moment: Moment, step: string): Moment {
  moment.next ??= new Map();
  const next = moment.next.get(step) ?? {};
  moment.next.set(step, next);
  return next;
}

/** All that a later fact or the score can learn from an entry, beyond what the trace fixes. */
function decidedIn(entry: Entry): string | undefined {
  if (entry.type === "call") return entry.outcome.verdict;
  if (entry.type === "answer") return entry.removed ? JSON.stringify(entry.removed) : entry.type;
  if (entry.type !== "passage") return undefined;
  const { source, from, text, removed, suspect, withheld } = entry.passage;
  if (source === "description") return JSON.stringify([from, text, removed, withheld]);
  return removed.length || suspect || withheld
    ? JSON.stringify([removed, suspect, withheld && entry.decisions])
    : source;
}

/** An answer can be a view of the session, such as a count, which later events change. */
class Snapshots extends Map<string, KnownFact> {
  override set(key: string, fact: KnownFact): this {
    return super.set(key, typeof fact.answer === "object" ? structuredClone(fact) : fact);
  }
}

const scopes = new WeakMap<Skill, string>();

/** A fact can read a skill's files, but not its code or its settings. */
function scopeOf(skill: Skill): string {
  if (!scopes.has(skill)) scopes.set(skill, hash("sha256", JSON.stringify(skill.data), "base64"));
  return scopes.get(skill) as string;
}

export interface Recall {
  notes(scene: Scene): EventNotes | undefined;
  score(entries: Entry[], compute: () => Score): Score;
}

/** Follows one replay through the moments that earlier ones left, and adds its own. */
export function recallFrom(start: Moment): Recall {
  let [moment, read] = [start, 0];
  function momentAfter(entries: Entry[]): Moment {
    for (; read < entries.length; read++) {
      const decided = decidedIn(entries[read] as Entry);
      if (decided) moment = follow(moment, decided);
    }
    return moment;
  }
  return {
    notes({ history, call, text }) {
      // Writing the prompt is no step of the run.
      if (!call && !text) return undefined;
      const now = momentAfter(history.entries);
      now.notes ??= { replies: new Map(), facts: new Snapshots(), scopeOf };
      return now.notes;
    },
    score(entries, compute) {
      const end = momentAfter(entries);
      end.score ??= compute();
      return end.score;
    },
  };
}
