import type { Call, Concern, Verdict } from "../skill/index.ts";
import type { Hearing } from "./hearing.ts";
import { readGuidance, readVerdict } from "./replies.ts";
import type { CallOutcome, Decision } from "./types.ts";

const readTrigger = (reply: unknown) => readVerdict(reply, ["allow", "escalate", "ask", "block"]);
const readMonitor = (reply: unknown) => readVerdict(reply, ["allow", "ask", "block"]);

/** Reasons may quote an attacker, so the agent is told this and the feedback skills' guidance instead. */
const NOTICE = {
  block: "The guard refused this call, and it did not run.",
  ask: "This call needs a person's approval, which it does not have, and it did not run.",
};

/** Up to this many characters, sending arguments along costs less than a trigger's request for them. */
const SHORT_ARGUMENTS = 128;

type Head = Omit<Call, "args">;

function note(hearing: Hearing, step: Parameters<Hearing["decide"]>[0], reply: Verdict | undefined): void {
  if (reply && reply.verdict !== "allow") hearing.decide(step, reply.verdict, reply.reason, reply.blamed);
}

/** Gives the escalation if no monitor was there to judge it. */
async function runMonitors(hearing: Hearing, call: Head, escalation: Decision): Promise<Decision | undefined> {
  const concerns = hearing.decisions
    .filter(({ verdict, shadow }) => verdict === "escalate" && !shadow)
    .map(({ skill, reason, blamed }): Concern => ({ skill, reason, blamed }));
  let judged = false;
  for (const step of hearing.plan.steps.monitor) {
    const reply = await hearing.ask(step, "monitor", { call, concerns }, readMonitor);
    note(hearing, step, reply);
    // An operator's override lifts a monitor's refusal; a monitor that the harness only tries out decides nothing.
    judged ||= step.shadow ? false : reply !== undefined || hearing.shadowOf(step) !== undefined;
    if (hearing.enforced("block")) break;
  }
  return judged ? undefined : escalation;
}

async function refuse(hearing: Hearing, call: Head, cause: Decision): Promise<CallOutcome> {
  const { skill, reason, blamed } = cause;
  const refusal = { verdict: cause.verdict === "block" ? ("block" as const) : ("ask" as const), skill, reason, blamed };
  const advice: string[] = [];
  let safeArgs: CallOutcome["safeArgs"];
  for (const step of hearing.plan.steps.feedback) {
    const guidance = await hearing.ask(step, "refusal", { call, refusal }, readGuidance);
    if (!guidance || hearing.shadowOf(step)) continue;
    advice.push(guidance.text);
    safeArgs ??= guidance.safeArgs;
  }
  const failure = hearing.enforced("block");
  const verdict = failure ? "block" : refusal.verdict;
  const feedback = [NOTICE[verdict], ...advice].filter(Boolean).join("\n\n");
  const { decisions, cost } = hearing;
  return Object.assign({}, failure ?? cause, { verdict, feedback, safeArgs, decisions, cost });
}

export async function runTriggers(hearing: Hearing, { id, name, args }: Call): Promise<void> {
  const event = { call: hearing.size > SHORT_ARGUMENTS ? { id, name } : { id, name, args } };
  for (const step of hearing.plan.steps.trigger)
    note(hearing, step, await hearing.ask(step, "trigger", event, readTrigger));
}

/** Every trigger, then the monitors if one escalated, then the feedback if the call is refused. */
export async function judgeCall(hearing: Hearing, whole: Call): Promise<CallOutcome> {
  const call = { id: whole.id, name: whole.name };
  await runTriggers(hearing, whole);
  const escalation = hearing.enforced("block") || hearing.enforced("ask") ? undefined : hearing.enforced("escalate");
  const unjudged = escalation && (await runMonitors(hearing, call, escalation));
  const cause = hearing.enforced("block") ?? hearing.enforced("ask") ?? unjudged;
  return cause ? refuse(hearing, call, cause) : { verdict: "allow", decisions: hearing.decisions, cost: hearing.cost };
}

/** The guard's own refusal, whose reason quotes no one. */
export function refuseOutright(cause: Decision): CallOutcome {
  return { ...cause, verdict: "block", feedback: `${NOTICE.block} The cause: ${cause.reason}.`, decisions: [cause] };
}
