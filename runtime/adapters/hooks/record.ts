/** Writes what a client reports into the guard's session, and keeps track of it so that nothing is written twice. */
import { hash } from "node:crypto";
import { isFields } from "../../fields.ts";
import type { CallOutcome, ProposedCall, Session } from "../../guard/types.ts";
import { splitPrompt } from "./prompt.ts";

/** With these an agent writes a prompt that its client later submits as if it had been typed. */
const SCHEDULERS = /cron|schedule|wakeup|loop/i;

interface KnownCall {
  name: string;
  verdict: CallOutcome["verdict"];
  answered: boolean;
}

export type Recorder = Awaited<ReturnType<typeof recorder>>;

export async function recorder(root: Session) {
  const calls = new Map<string, KnownCall>();
  const inputs = new Set<string>();
  const scheduled = new Set<string>();
  let spoken = false;

  function note({ id, name, args }: ProposedCall, verdict: KnownCall["verdict"]): KnownCall {
    const known = { name, verdict, answered: false };
    calls.set(id, known);
    const prompt = SCHEDULERS.test(name) && isFields(args) && typeof args.prompt === "string" && args.prompt.trim();
    if (prompt) scheduled.add(prompt);
    return known;
  }

  function answered(call: ProposedCall): void {
    (calls.get(call.id) ?? note(call, "allow")).answered = true;
  }

  for (const entry of (await root.save()).entries) {
    if (entry.type === "call") note(entry.call, entry.outcome.verdict);
    if (entry.type !== "passage") continue;
    const { source, text, call, from = "" } = entry.passage;
    spoken ||= source === "user";
    if (source === "input") inputs.add(hash("sha256", text));
    if (call) answered({ id: call, name: from });
  }

  /** Says whether the guard would have cut some of it. */
  async function input(session: Session, text: string, source: string): Promise<boolean> {
    inputs.add(hash("sha256", text));
    return (await session.input(text, { source })).content !== text;
  }

  return {
    input,
    answered,
    call: (id: string) => calls.get(id),
    hasInput: (text: string) => inputs.has(hash("sha256", text)),
    isBlank: () => !spoken && calls.size === 0 && inputs.size === 0,

    /** Says whether a part that the user did not type holds text that the guard would have cut. */
    async prompt(session: Session, prompt: string): Promise<boolean> {
      const lines = `\n${prompt.trim()}\n`;
      const isScheduled = [...scheduled].some((text) => lines.includes(`\n${text}\n`));
      let planted = false;
      for (const { text, source } of isScheduled ? [{ text: prompt, source: "schedule" }] : splitPrompt(prompt)) {
        if (source) planted = (await input(session, text, source)) || planted;
        else await session.user(text);
      }
      spoken = true;
      return planted;
    },

    async judge(session: Session, call: ProposedCall): Promise<CallOutcome> {
      const outcome = await session.beforeCall(call);
      note(call, outcome.verdict);
      return outcome;
    },

    /** A client does not report what the user answered, but a call that was asked about and then ran was approved. */
    async ran(session: Session, call: ProposedCall, canAsk: boolean): Promise<void> {
      const known = calls.get(call.id);
      if (!known) await session.recall(call);
      else if (canAsk && known.verdict === "ask" && !known.answered) await session.resolve(call.id, true);
      if (!known) note(call, "allow");
    },
  };
}
