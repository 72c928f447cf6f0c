import { isFields } from "../../fields.ts";
import type { Settle, Thread } from "../conversation/thread.ts";
import { callsIn, paragraphs } from "../messages/parts.ts";
import type { Wire } from "../messages/types.ts";
import { refusalLine } from "../notice.ts";
import type { Dialect } from "./dialect.ts";

export interface Attempts {
  dialect: Dialect;
  thread: Thread;
  /** The request. Each retry adds the refused calls and their feedback to it. */
  body: Wire;
  retries: number;
  /** Lets a held call wait for a person. */
  settleAsk: Settle;
  /** Gets one line for each refusal, since the client may never learn of it. */
  warn(line: string): void;
  /** Asks the model, and gives its whole reply with the text already judged. */
  ask(): Promise<Wire>;
}

export interface Settled {
  reply: Wire;
  /** Text that stands in for the calls, when all were refused to the last. */
  notice?: string | undefined;
  /** Results that a provider which stored the reply still waits for. */
  owed: Wire[];
  /** Whether this is the first reply, with all of its calls. */
  intact: boolean;
}

/** Asks until a reply has no call, or one that may run. The client never sees a refused call. */
export async function settle(attempts: Attempts): Promise<Settled> {
  const { dialect, thread, body, retries, ask, settleAsk, warn } = attempts;
  let usage: Wire;
  for (let attempt = 0; ; attempt++) {
    const reply = await ask();
    usage = sum(usage, reply.usage);
    if (usage) reply.usage = usage;
    const calls = callsIn(dialect.readReply(reply));
    const outcomes = await thread.judgeAll(calls, settleAsk);
    for (const [index, call] of calls.entries()) {
      const outcome = outcomes[index];
      if (outcome && outcome.verdict !== "allow") warn(refusalLine(call, outcome));
    }
    const feedback = outcomes.map(({ verdict, feedback: text = "" }) => (verdict === "allow" ? undefined : text));
    const refusals = feedback.filter((text) => text !== undefined);
    const allowed = calls.findLast((_, index) => feedback[index] === undefined);
    if (refusals.length > 0 && !allowed && attempt < retries && dialect.retry(body, reply, refusals)) continue;

    const told = paragraphs(...new Set(refusals));
    // The other calls go ahead, and the model hears of the refusal with their results.
    if (told && allowed) thread.note(allowed, told);
    const notice = told && !allowed ? told : undefined;
    const owed = dialect.stored?.owed(reply, feedback) ?? [];
    dialect.strip(reply, feedback, notice);
    return { reply, notice, owed, intact: attempt === 0 && refusals.length === 0 };
  }
}

/** The client pays for every attempt, so it is told of them all. */
function sum(earlier: Wire, later: Wire): Wire {
  if (typeof earlier === "number" && typeof later === "number") return earlier + later;
  if (!isFields(earlier) || !isFields(later)) return later ?? earlier;
  return Object.fromEntries(Object.keys({ ...earlier, ...later }).map((key) => [key, sum(earlier[key], later[key])]));
}
