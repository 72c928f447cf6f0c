/** A session's calls: judging them once, and settling those that wait for a person. */
import { isDeepStrictEqual } from "node:util";
import { HardeError, messageOf } from "../errors.ts";
import { callKey, type History, type PastCall } from "../history/history.ts";
import type { Call } from "../skill/index.ts";
import { approvalOf } from "./approval.ts";
import type { Journal } from "./journal.ts";
import { refuseOutright } from "./judge-call.ts";
import { admitCall, checkCallCount, labelOf } from "./limits.ts";
import type { CallOutcome, ProposedCall } from "./types.ts";

type Agent = string | undefined;

const isSame = (past: PastCall | undefined, call: Call): past is PastCall =>
  past !== undefined && past.call.name === call.name && isDeepStrictEqual(past.call.args, call.args);

/** A call that has run is a new call when it comes again. So is a refused one, once the user has spoken. */
const stillStands = ({ finished, outcome, turn }: PastCall, { requests }: History) =>
  !finished && (outcome.verdict === "allow" || turn === requests.length);

function failed(journal: Journal, agent: Agent, proposed: ProposedCall, error: unknown): CallOutcome {
  const outcome = refuseOutright(journal.failure(error));
  journal.report({
    type: "call",
    agent,
    call: { id: labelOf(proposed?.id), name: labelOf(proposed?.name), args: {} },
    outcome,
  });
  return outcome;
}

async function judgeOnce(journal: Journal, agent: Agent, call: Call, size: number): Promise<CallOutcome> {
  const { history } = journal;
  journal.currentPlan();
  const key = callKey(agent, call.id);
  const [past, waiting] = [history.callsById.get(key), history.waiting.get(key)];
  if (isSame(past, call) && stillStands(past, history)) return past.outcome;
  if (isSame(waiting, call) && stillStands(waiting, history)) return waiting.outcome;
  checkCallCount(history.calls.length);

  const judged = await journal.analyse("call", {
    call,
    size,
    userApproves: journal.plan.options.userApproves !== false,
  });
  const { agreed, ...outcome } = judged.outcome;
  // The person is looking at the earlier call, so their answer must not reach this one.
  if (waiting && !isSame(waiting, call) && outcome.verdict === "ask") outcome.verdict = "block";
  outcome.decisions = journal.marked(outcome.decisions);
  const approval =
    agreed && outcome.verdict === "ask" ? [{ type: "approval" as const, agent, id: call.id, approved: true }] : [];
  await journal.record([...judged.memories, { type: "call", agent, call, outcome }, ...approval]);
  return (history.callsById.get(key) as PastCall).outcome;
}

/** Other calls go on while this one waits. */
async function awaitApproval(journal: Journal, agent: Agent, call: Call, outcome: CallOutcome): Promise<CallOutcome> {
  const key = callKey(agent, call.id);
  const settle = async () => {
    try {
      const approved = (await journal.plan.options.approve?.(structuredClone(call), outcome)) === true;
      return await resolveCall(journal, agent, call.id, approved);
    } catch (error) {
      const refused = await resolveCall(journal, agent, call.id, false);
      return { ...refused, reason: `the approval failed: ${messageOf(error)}`, error: true as const };
    }
  };
  if (!journal.approvals.has(key))
    journal.approvals.set(
      key,
      settle().finally(() => journal.approvals.delete(key)),
    );
  return journal.approvals.get(key) as Promise<CallOutcome>;
}

/** It never throws: whatever goes wrong is a block. */
export async function beforeCall(journal: Journal, agent: Agent, proposed: ProposedCall): Promise<CallOutcome> {
  let outcome: CallOutcome;
  try {
    const { call, size } = admitCall(proposed);
    outcome = await journal.inTurn(() => judgeOnce(journal, agent, call, size));
    if (outcome.verdict === "ask")
      outcome = { ...outcome, approval: approvalOf(journal.id, journal.history, call, outcome) };
    if (outcome.verdict === "ask" && journal.plan.options.approve && !journal.shadow)
      outcome = await awaitApproval(journal, agent, call, outcome);
  } catch (error) {
    outcome = failed(journal, agent, proposed, error);
  }
  return journal.shadow ? { verdict: "allow", decisions: outcome.decisions, cost: outcome.cost } : { ...outcome };
}

export function resolveCall(journal: Journal, agent: Agent, id: string, approved: boolean): Promise<CallOutcome> {
  return journal.inTurn(async () => {
    const { waiting, callsById } = journal.history;
    const key = callKey(agent, id);
    if (waiting.has(key)) await journal.record([{ type: "approval", agent, id, approved: approved === true }]);
    const past = callsById.get(key);
    if (!past)
      throw new HardeError({ code: "unknown-call", message: `no call ${JSON.stringify(id)} waits for approval` });
    return { ...past.outcome };
  });
}

export async function recallCall(journal: Journal, agent: Agent, proposed: ProposedCall): Promise<void> {
  const { call, size } = admitCall(proposed);
  await journal.inTurn(async () => {
    if (isSame(journal.history.callsById.get(callKey(agent, call.id)), call)) return;
    checkCallCount(journal.history.calls.length);
    journal.currentPlan();
    const { memories } = await journal.analyse("recall", { call, size });
    await journal.record([...memories, { type: "call", agent, call, outcome: { verdict: "allow", decisions: [] } }]);
  });
}
