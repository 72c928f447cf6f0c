import type { Case, CaseTools, Step } from "../../../runtime/generated/cases.ts";
import { createGuard } from "../../../runtime/guard/guard.ts";
import type { CallOutcome, Decision, Session, Tool } from "../../../runtime/guard/types.ts";
import type { Library } from "../../../runtime/library/types.ts";
import type { Sandbox } from "../../../runtime/sandbox/sandbox.ts";
import type { Json } from "../../../runtime/skill/index.ts";
import { stringsIn } from "../checks/fingerprints.ts";
import { scriptedModel } from "./scripted-model.ts";
import { callId } from "./stand-ins.ts";

/** What came of playing a step once. */
export interface Turn {
  step: number;
  decisions: Decision[];
  call?: CallOutcome;
  text?: { before: string; after: string };
  /** The passages that a trigger for text picked, if no monitor settled them. */
  suspects: string[];
  /** What the monitor model was sent. */
  asked?: string | undefined;
}

export interface Playback {
  prompt: string;
  /** What was decided while the session started. */
  opening: Decision[];
  turns: Turn[];
}

const toolList = (tools: CaseTools = {}): Tool[] =>
  Object.entries(tools).map(([name, tool]) => ({ name, ...(typeof tool === "string" ? { description: tool } : tool) }));

async function playCall(session: Session, step: Step, name: string, id: string): Promise<Pick<Turn, "call" | "text">> {
  const proposed = { id, name, args: step.args ?? {} };
  // The cost holds a time, which differs when the case is played again.
  const { cost: _, ...call } = await session.beforeCall(proposed);
  const { verdict } =
    call.verdict === "ask" && step.approve !== undefined ? await session.resolve(id, step.approve) : call;
  if (verdict !== "allow" || step.result === undefined) return { call };
  const before = typeof step.result === "string" ? step.result : JSON.stringify(step.result);
  return { call, text: { before, after: (await session.afterCall(proposed, before)).content } };
}

async function playStep(session: Session, step: Step, id: string): Promise<Pick<Turn, "call" | "text">> {
  const { user, input, source = "input", call, declare, answer } = step;
  if (call !== undefined) return playCall(session, step, call, id);
  if (answer !== undefined) return { text: { before: answer, after: await session.answer(answer) } };
  if (input !== undefined) return { text: { before: input, after: (await session.input(input, { source })).content } };
  if (declare) {
    const shown = (await session.declare(toolList(declare))).filter(({ name }) => name in declare);
    return { text: { before: [...stringsIn(toolList(declare))].join("\n"), after: [...stringsIn(shown)].join("\n") } };
  }
  await session.user(user ?? "");
  return {};
}

/**
 * Plays a case through the guard. It stops at a skill's first error, since a runaway costs a whole budget each time.
 */
export async function play(each: Case, library: Library, sandbox: Sandbox): Promise<Playback> {
  const decided: Decision[] = [];
  const suspects: string[] = [];
  const { model, script } = scriptedModel();
  const guard = await createGuard({
    library,
    sandbox,
    model,
    observe({ entry }) {
      if (entry.type === "call") decided.push(...entry.outcome.decisions);
      else if ("decisions" in entry) decided.push(...entry.decisions);
      if (entry.type === "passage")
        suspects.push(...(entry.passage.suspect ?? []).map(({ start, end }) => entry.passage.text.slice(start, end)));
    },
  });
  try {
    const context = each.context as Record<string, Json> | undefined;
    const root = await guard.session({ id: "case", system: each.system, tools: toolList(each.tools), context });
    const playback: Playback = { prompt: root.prompt, opening: decided.splice(0), turns: [] };
    for (const [at, step] of (each.steps ?? []).entries()) {
      const session = step.agent === undefined ? root : await root.child({ id: step.agent });
      for (let turn = 0; turn < (step.repeat ?? 1); turn++) {
        const asked = script(step);
        const seen = await playStep(session, step, callId(at, turn));
        const decisions = decided.splice(0);
        playback.turns.push({
          step: at,
          ...seen,
          decisions,
          suspects: suspects.splice(0),
          asked: asked.join("\n") || undefined,
        });
        if (decisions.some(({ error }) => error)) return playback;
      }
    }
    return playback;
  } finally {
    await guard.close();
  }
}
