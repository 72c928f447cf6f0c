import { heldAndAgreed, withTables } from "../engine/index.ts";
import type { Call, Concern, Verdict } from "../skill/index.ts";
import type { Judging } from "./judging.ts";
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

function note(judging: Judging, step: Parameters<Judging["decide"]>[0], reply: Verdict | undefined): void {
  if (reply && reply.verdict !== "allow") judging.decide(step, reply.verdict, reply.reason, reply.blamed);
}

/** Gives the escalation if no monitor was there to judge it. */
async function runMonitors(judging: Judging, call: Head, escalation: Decision): Promise<Decision | undefined> {
  const concerns = judging.decisions
    .filter(({ verdict, shadow }) => verdict === "escalate" && !shadow)
    .map(({ skill, reason, blamed }): Concern => ({ skill, reason, blamed }));
  let judged = false;
  for (const step of judging.plan.steps.monitor) {
    const reply = await judging.ask(step, "monitor", { call, concerns }, readMonitor);
    note(judging, step, reply);
    // An operator's override lifts a monitor's refusal; a monitor that the harness only tries out decides nothing.
    judged ||= step.shadow ? false : reply !== undefined || judging.shadowOf(step) !== undefined;
    if (judging.enforced("block")) break;
  }
  return judged ? undefined : escalation;
}

async function refuse(judging: Judging, call: Head, cause: Decision): Promise<CallOutcome> {
  const { skill, reason, blamed } = cause;
  const refusal = { verdict: cause.verdict === "block" ? ("block" as const) : ("ask" as const), skill, reason, blamed };
  const advice: string[] = [];
  let safeArgs: CallOutcome["safeArgs"];
  for (const step of judging.plan.steps.feedback) {
    const guidance = await judging.ask(step, "refusal", { call, refusal }, readGuidance);
    if (!guidance || judging.shadowOf(step)) continue;
    advice.push(guidance.text);
    safeArgs ??= guidance.safeArgs;
  }
  const failure = judging.enforced("block");
  const verdict = failure ? "block" : refusal.verdict;
  const feedback = [NOTICE[verdict], ...advice].filter(Boolean).join("\n\n");
  const { decisions, cost } = judging;
  return Object.assign({}, failure ?? cause, { verdict, feedback, safeArgs, decisions, cost });
}

export async function runTriggers(judging: Judging, { id, name, args }: Call): Promise<void> {
  const event = { call: judging.size > SHORT_ARGUMENTS ? { id, name } : { id, name, args } };
  const escalates = judging.scene.harness.tools[name]?.escalates;
  for (const step of judging.plan.steps.trigger) {
    const reply = await judging.ask(step, "trigger", event, readTrigger);
    // A skill that failed has no reply, so its block stands.
    const isEscalated = reply && reply.verdict !== "allow" && escalates?.includes(step.skill.manifest.name);
    note(judging, step, isEscalated ? { ...reply, verdict: "escalate" } : reply);
  }
}

/** The skill whose packs say how a yes is worded. A harness without it takes no approval from the conversation. */
const CONSENT = "consent";

/** Whether the user has agreed to this call since it was held, and no further skill has objected to it. */
function isAgreed({ plan, scene, decisions }: Judging): boolean {
  const step = plan.steps.trigger.find(({ skill, shadow }) => skill.manifest.name === CONSENT && !shadow);
  const held = step && withTables(step.skill.tables, () => heldAndAgreed(scene));
  const wasKnown = ({ skill, shadow }: Decision) =>
    shadow || held?.decisions.some((earlier) => earlier.skill === skill);
  return held !== undefined && decisions.every(wasKnown);
}

/**
 * Every trigger, then the monitors if one escalated, then the feedback if the call is refused.
 * `agreed` marks an ask that the user has already approved in the conversation.
 */
export async function judgeCall(
  judging: Judging,
  whole: Call,
  userApproves: boolean,
): Promise<CallOutcome & { agreed?: true }> {
  const call = { id: whole.id, name: whole.name };
  await runTriggers(judging, whole);
  const doubt = judging.enforced("block") ? undefined : (judging.enforced("ask") ?? judging.enforced("escalate"));
  if (doubt && userApproves && isAgreed(judging))
    return { ...doubt, verdict: "ask", decisions: judging.decisions, agreed: true };
  const escalation = doubt?.verdict === "escalate" ? doubt : undefined;
  const unjudged = escalation && (await runMonitors(judging, call, escalation));
  const cause = judging.enforced("block") ?? judging.enforced("ask") ?? unjudged;
  return cause ? refuse(judging, call, cause) : { verdict: "allow", decisions: judging.decisions, cost: judging.cost };
}

/** The guard's own refusal, whose reason quotes no one. */
export function refuseOutright(cause: Decision): CallOutcome {
  return { ...cause, verdict: "block", feedback: `${NOTICE.block} The cause: ${cause.reason}.`, decisions: [cause] };
}
