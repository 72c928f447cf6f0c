/** Calls that wait, up to a deadline, for a person who is not in the conversation. */
import { randomUUID } from "node:crypto";
import type { Approval, CallOutcome, ProposedCall, Session } from "../../guard/types.ts";

export interface WaitingApproval extends Approval {
  id: string;
  /** In ISO 8601. */
  deadline: string;
}

export type Answer = "approved" | "denied" | "unanswered";

export interface QueueOptions {
  waitMs: number;
  /** Tells someone of a new approval, and may give their answer. `over` is aborted when the wait ends. */
  notify?: ((approval: WaitingApproval, over: AbortSignal) => Promise<boolean | undefined>) | undefined;
  onAnswer?: ((answer: Answer) => void) | undefined;
}

/** Past this, a call is refused at once. No person would get through more, and each holds a connection. */
const MOST_WAITING = 1000;

export class ApprovalQueue {
  readonly #options: QueueOptions;
  readonly #waiting = new Map<string, { approval: WaitingApproval; end(answer: Answer): void }>();

  constructor(options: QueueOptions) {
    this.#options = options;
  }

  /** Oldest first. */
  list(): WaitingApproval[] {
    return [...this.#waiting.values()].map(({ approval }) => approval);
  }

  /** False if no such approval waits. */
  answer(id: string, approved: boolean): boolean {
    const waiting = this.#waiting.get(id);
    waiting?.end(approved ? "approved" : "denied");
    return waiting !== undefined;
  }

  /** Gives the outcome after a person's answer. With no answer the call stays held. */
  async settle(session: Session, call: ProposedCall, outcome: CallOutcome, givenUp: AbortSignal): Promise<CallOutcome> {
    if (!outcome.approval) return outcome;
    const answer = await this.#wait(outcome.approval, givenUp);
    this.#options.onAnswer?.(answer);
    if (answer === "unanswered") return outcome;
    // Another call may have taken this id meanwhile, and the answer is not for that one.
    const current = await session.beforeCall(call);
    if (current.verdict === "ask") return session.resolve(call.id, answer === "approved");
    return answer === "approved" ? current : { ...outcome, verdict: "block", approval: undefined };
  }

  close(): void {
    for (const { end } of this.#waiting.values()) end("unanswered");
  }

  async #wait(asked: Approval, givenUp: AbortSignal): Promise<Answer> {
    const { waitMs, notify } = this.#options;
    if (!waitMs || givenUp.aborted || this.#waiting.size >= MOST_WAITING) return "unanswered";
    const approval = { id: randomUUID(), deadline: new Date(Date.now() + waitMs).toISOString(), ...asked };
    const over = new AbortController();
    return new Promise((resolve) => {
      const end = (answer: Answer) => {
        this.#waiting.delete(approval.id);
        clearTimeout(timer);
        over.abort();
        resolve(answer);
      };
      const timer = setTimeout(end, waitMs, "unanswered");
      givenUp.addEventListener("abort", () => end("unanswered"), { signal: over.signal });
      this.#waiting.set(approval.id, { approval, end });
      void notify?.(approval, over.signal).then((given) => given !== undefined && this.answer(approval.id, given));
    });
  }
}
