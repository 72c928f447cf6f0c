import { cut, mergeRemovals } from "../engine/index.ts";
import type { Removal, Text } from "../skill/index.ts";
import type { Judging } from "./judging.ts";
import { blame, readRemovals } from "./replies.ts";
import type { Decision, Passage } from "./types.ts";

/** A text can hold a million spans; the decisions name the first few of each skill's reasons. */
const MOST_DECISIONS = 20;

export type Cleaning = Pick<Passage, "text" | "removed" | "withheld">;

/** Shows the original to every feedback skill, and takes the union of their spans. */
export async function cleanText(judging: Judging, { text, ...head }: Text): Promise<Cleaning> {
  const hook = head.source === "input" ? "result" : head.source;
  const number = hook === "result" ? judging.scene.history.passages.length : undefined;
  let removed: Removal[] = [];
  for (const step of judging.plan.steps.feedback) {
    const removals = await judging.ask(step, hook, { text: head }, (reply) => readRemovals(reply, text.length));
    if (!removals?.length) continue;
    const reasons = new Set<string>();
    for (const { start, end, reason } of removals) {
      if (reasons.size < MOST_DECISIONS && !reasons.has(reason))
        judging.decide(step, "remove", reason, blame(text.slice(start, end), number));
      reasons.add(reason);
    }
    if (!judging.shadowOf(step)) removed = removed.concat(removals);
  }
  return { text, removed: mergeRemovals(removed), withheld: judging.enforced("block") ? true : undefined };
}

/** What the reader gets. A skill's error may quote the text that is being withheld, so only its name is told. */
export function shown({ text, removed, withheld }: Cleaning, decisions: Decision[]): string {
  if (!withheld) return removed.length ? cut(text, removed) : text;
  const cause = decisions.find(({ verdict, shadow }) => verdict === "block" && (!shadow || shadow === "mode"));
  return `(The guard withheld this text: ${cause?.skill === "guard" ? cause.reason : `${cause?.skill} failed`}.)`;
}
