import type { CallOutcome, ProposedCall } from "../guard/types.ts";

/** Text that may be an attacker's, cut short and unable to drive a terminal. */
export const oneLine = (text: string, most: number): string =>
  text.slice(0, most).replace(/[\p{Cc}\p{Cf}]+/gu, " ") +
  (text.length > most ? `… (${text.length - most} more characters)` : "");

/** A refusal in one line, for a person. */
export const noticeOf = ({ name }: ProposedCall, { verdict, skill, version, reason }: CallOutcome): string =>
  oneLine(
    `harde ${verdict === "ask" ? "wants approval for" : "blocked"} ${name} (${skill} ${version}): ${reason}`,
    600,
  );

/** For a server's stderr, which ends in logs. A reason may quote a key, so only the decision log has it, redacted. */
export const refusalLine = ({ name }: ProposedCall, { verdict, skill, version }: CallOutcome): string =>
  oneLine(`harde blocked ${name} (${skill} ${version})${verdict === "ask" ? ": nobody approved it" : ""}`, 600);
