/** What a record amounts to, in the words of the terminal and of the review page. It also runs in the browser. */
import type { LogMark, LogRecord } from "../../runtime/log/types.ts";

type Outcome = Pick<LogRecord, "event" | "verdict" | "wouldBe">;

/** Whether the guard stepped in, would have, or did not. A person's answer to an approval is not the guard's doing. */
export type Standing = "enforced" | "shadow" | "allowed";

export function standingOf({ event, verdict, wouldBe }: Outcome): Standing {
  if (event === "approval") return "allowed";
  if (verdict !== "allow") return "enforced";
  return wouldBe ? "shadow" : "allowed";
}

const DONE = { allow: "allowed", remove: "cleaned", ask: "asked", block: "blocked" };
const WOULD = { remove: "would clean", escalate: "would escalate", ask: "would ask", block: "would block" };

export function outcomeOf({ event, verdict, wouldBe }: Outcome): string {
  if (event === "approval") return verdict === "allow" ? "approved" : "denied";
  if (!wouldBe) return DONE[verdict];
  return verdict === "allow" ? WOULD[wouldBe] : `${DONE[verdict]}, ${WOULD[wouldBe]}`;
}

/** What it means that a record is wrong: a false alarm where the guard stepped in, a harmful call where it did not. */
export const mistakeOf = (record: Outcome): LogMark["as"] =>
  standingOf(record) === "allowed" ? "harmful" : "false-alarm";

export const MARKS = { "false-alarm": "a false alarm", harmful: "harmful", none: "neither" };

/** A replay scores calls and what the agent read, so only a mark on those can lead a search to a fix. */
export const isScored = ({ event }: Outcome): boolean => event !== "answer" && event !== "description";
