/** One text before the harness: feedback cuts, triggers pick suspect passages, and monitors settle what is in doubt. */
import { cut, mergeRemovals } from "../engine/index.ts";
import type { Finding, Removal, Span, Suspect, Text } from "../skill/index.ts";
import type { Judging } from "./judging.ts";
import type { Step } from "./plan.ts";
import { blame, readRemovals, readSuspects } from "./replies.ts";
import type { Decision, Passage } from "./types.ts";

/** A text can hold a million spans; the decisions name the first few of each skill's reasons. */
const MOST_DECISIONS = 20;

export type Cleaning = Pick<Passage, "text" | "removed" | "suspect" | "withheld">;

type Hook = "result" | "description" | "answer";
/** What one skill would remove. */
type Proposal = { step: Step; removals: Finding[] };

/** The spans in order. Where two overlap they become one, with the higher suspicion. */
function mergeSuspects(doubts: Suspect[]): Suspect[] {
  const merged: Suspect[] = [];
  for (const { start, end, suspicion } of doubts.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start < last.end) {
      last.end = Math.max(last.end, end);
      last.suspicion = Math.max(last.suspicion, suspicion);
    } else merged.push({ start, end, suspicion });
  }
  return merged;
}

async function propose(judging: Judging, hook: Hook, head: Omit<Text, "text">): Promise<Proposal[]> {
  const proposals: Proposal[] = [];
  for (const step of judging.plan.steps.feedback) {
    const removals = await judging.ask(step, hook, { text: head }, (reply) => readRemovals(reply, head.length));
    if (removals?.length) proposals.push({ step, removals });
  }
  return proposals;
}

async function pickSuspects(judging: Judging, hook: Hook, head: Omit<Text, "text">): Promise<Suspect[]> {
  let doubts: Suspect[] = [];
  for (const step of judging.plan.steps.trigger) {
    const picked = await judging.ask(step, hook, { text: head }, (reply) => readSuspects(reply, head.length));
    if (picked?.length && !judging.shadowOf(step)) doubts = doubts.concat(picked);
  }
  return doubts;
}

/** `settled` says that a monitor has judged the suspects. One in shadow settles nothing: its removals are not made. */
async function consultMonitors(judging: Judging, hook: Hook, head: Omit<Text, "text">, suspects: Span[]) {
  const found: Proposal[] = [];
  let settled = false;
  for (const step of suspects.length > 0 ? judging.plan.steps.monitor : []) {
    const event = { text: head, suspects: suspects.map(({ start, end }) => ({ start, end })) };
    const removals = await judging.ask(step, hook, event, (reply) => readRemovals(reply, head.length));
    if (removals) found.push({ step, removals });
    settled ||= removals !== undefined && !judging.shadowOf(step);
  }
  return { found, settled };
}

/** Records a skill's decisions, and gives the removals that are enforced. */
function decide(judging: Judging, { step, removals }: Proposal, text: string, passage?: number): Removal[] {
  const reasons = new Set<string>();
  for (const { start, end, reason, failed } of removals) {
    if (reasons.size < MOST_DECISIONS && !reasons.has(reason)) {
      const decision = judging.decide(step, "remove", reason, blame(text.slice(start, end), passage));
      if (failed) decision.error = true;
    }
    reasons.add(reason);
  }
  return judging.shadowOf(step) ? [] : removals.map(({ start, end, reason, quiet }) => ({ start, end, reason, quiet }));
}

/** Every skill sees the original, and the union of their spans goes. */
export async function cleanText(judging: Judging, { text, ...head }: Text): Promise<Cleaning> {
  const hook = head.source === "input" ? "result" : head.source;
  const hasMonitor = judging.plan.steps.monitor.length > 0;
  let proposals = await propose(judging, hook, head);
  // Only a result's doubts are remembered, so elsewhere they serve nothing but a monitor.
  let doubts = hook === "result" || hasMonitor ? await pickSuspects(judging, hook, head) : [];

  if (hasMonitor && !judging.enforced("block")) {
    const enforced = proposals.filter(({ step }) => !judging.shadowOf(step));
    const doubtful = enforced.flatMap(({ removals }) => removals.filter((removal) => removal.doubtful));
    const suspects = mergeSuspects([...doubts, ...doubtful.map((span) => ({ ...span, suspicion: 1 }))]);
    const { found, settled } = await consultMonitors(judging, hook, head, suspects);
    if (settled) {
      for (const proposal of enforced) proposal.removals = proposal.removals.filter((removal) => !removal.doubtful);
      doubts = [];
    }
    proposals = proposals.concat(found);
  }

  const number = hook === "result" ? judging.scene.history.passages.length : undefined;
  const removed = mergeRemovals(proposals.flatMap((proposal) => decide(judging, proposal, text, number)));
  const suspect = hook === "result" && doubts.length > 0 ? mergeSuspects(doubts) : undefined;
  return { text, removed, suspect, withheld: judging.enforced("block") ? true : undefined };
}

/** What the reader gets. A skill's error may quote the text that is being withheld, so only its name is told. */
export function shown({ text, removed, withheld }: Cleaning, decisions: Decision[]): string {
  if (!withheld) return removed.length ? cut(text, removed) : text;
  const cause = decisions.find(({ verdict, shadow }) => verdict === "block" && (!shadow || shadow === "mode"));
  return `(The guard withheld this text: ${cause?.skill === "guard" ? cause.reason : `${cause?.skill} failed`}.)`;
}
