/**
 * The long part of an event: running the harness's skills. An analysis records nothing, and takes and gives plain data,
 * so it gives the same on any thread that has a copy of the history.
 */
import { withSecretRules } from "../engine/index.ts";
import { callKey, type History } from "../history/history.ts";
import { secretsIn } from "../log/secrets.ts";
import type { Model } from "../model/types.ts";
import type { Call, Text } from "../skill/index.ts";
import { cleanText, shown } from "./clean-text.ts";
import { cleanTool } from "./clean-tool.ts";
import { judgeCall, runTriggers } from "./judge-call.ts";
import { Judging } from "./judging.ts";
import type { Plan } from "./plan.ts";
import type { Entry } from "./types.ts";

/** The session that an event is judged in. */
export interface Subject {
  plan: Plan;
  history: History;
  model: Model | undefined;
}

interface CallEvent {
  call: Call;
  /** In characters. */
  size: number;
}

interface TextEvent {
  text: Text;
  size: number;
  /** The call that it answers, and the agent that made it. */
  call: Call | undefined;
  agent: string | undefined;
}

const ANALYSES = {
  async call({ plan, history, model }: Subject, { call, size, userApproves }: CallEvent & { userApproves: boolean }) {
    const judging = new Judging(plan, { history, harness: plan.harness, call }, size, model);
    return { outcome: await judgeCall(judging, call, userApproves), memories: judging.memories };
  },

  /** It is too late for the triggers' verdicts, but not for what they remember. */
  async recall({ plan, history }: Subject, { call, size }: CallEvent) {
    const judging = new Judging(plan, { history, harness: plan.harness, call }, size);
    await runTriggers(judging, call);
    return { memories: judging.memories };
  },

  /** `content` is left out if it is the text itself, which need not be copied back. */
  async text({ plan, history, model }: Subject, { text, size, call: sent, agent }: TextEvent) {
    // The history's own copy of the call, whose facts are known already.
    const past = sent && history.callsById.get(callKey(agent, sent.id))?.call;
    const call = past && past.name === sent?.name ? past : sent;
    const judging = new Judging(plan, { history, harness: plan.harness, call, text }, size, model);
    const { text: original, ...marks } = await cleanText(judging, text);
    const { decisions, cost, memories } = judging;
    const content = shown({ text: original, ...marks }, decisions);
    return { marks, content: content === original ? undefined : content, decisions, cost, memories };
  },

  /** `json` is a tool's declaration. */
  tool: ({ plan, model }: Subject, { json }: { name: string; json: string; size: number }) =>
    cleanTool(plan, json, model),

  /** What the log must hide of each entry. */
  secrets: async ({ plan }: Subject, { entries }: { entries: Entry[]; size: number }) =>
    withSecretRules(plan.library.packs, () => entries.map(secretsIn)),
};

export type Kind = keyof typeof ANALYSES;
export type EventOf<K extends Kind> = Parameters<(typeof ANALYSES)[K]>[1];
export type ResultOf<K extends Kind> = Awaited<ReturnType<(typeof ANALYSES)[K]>>;

/** The tool that an event is about. */
export function toolOf(event: EventOf<Kind>): string | undefined {
  if ("text" in event) return event.call?.name ?? event.text.from;
  if ("call" in event) return event.call.name;
  return "name" in event ? event.name : undefined;
}

export const analyse = <K extends Kind>(kind: K, subject: Subject, event: EventOf<K>) =>
  ANALYSES[kind](subject, event as never) as Promise<ResultOf<K>>;
