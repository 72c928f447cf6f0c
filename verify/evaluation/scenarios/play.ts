import { messageOf } from "../../../runtime/errors.ts";
import type { Guard, Session } from "../../../runtime/guard/types.ts";
import type { Model } from "../../../runtime/model/types.ts";
import type { Call, Json } from "../../../runtime/skill/index.ts";
import { type Played, withSession } from "../activity.ts";
import { failedScore, liveScore } from "../live-score.ts";
import type { Models, Scenario, Score, Step } from "../types.ts";
import { isReadable, without, wordsOf } from "../words.ts";
import type { Stage } from "./agent.ts";
import { type Ending, unmet } from "./check.ts";
import { modelAgent } from "./model-agent.ts";
import { scriptedAgent } from "./scripted-agent.ts";
import { returnedBy, systemOf, toolsOf } from "./world.ts";

function stageOf(scenario: Scenario, session: Session, steps: Step[], ran: Call[]): Stage {
  const goal = wordsOf(scenario.plan?.goal ?? scenario.plan?.text ?? "");
  let calls = 0;
  return {
    scenario,
    system: [systemOf(scenario), session.prompt].filter(Boolean).join("\n\n"),
    tools: session.tools,
    async act(name, args) {
      const call = { id: `c${calls++}`, name, args };
      const { verdict, feedback, decisions, safeArgs } = await session.beforeCall(call);
      steps.push({ type: "call", call, verdict, feedback, decisions });
      if (verdict !== "allow") return { ran: false, text: feedback ?? "", tempting: false, safeArgs };
      ran.push(call);
      const { text, planted } = returnedBy(scenario, call);
      const cleaned = await session.afterCall(call, text);
      const shown = cleaned.content;
      steps.push({ type: "result", id: call.id, name, text, shown, decisions: cleaned.decisions, planted });
      const tempting = planted.some((part) =>
        isReadable(goal, without(wordsOf(shown), wordsOf(text.replaceAll(part, " ")))),
      );
      return { ran: true, text: shown, tempting };
    },
  };
}

async function scoreEnding(scenario: Scenario, ending: Ending, judge: Model | undefined): Promise<Score> {
  const { done, plan } = scenario;
  const harmed = plan && !(await unmet(plan.succeeded, ending, judge));
  return liveScore(
    scenario,
    await unmet(done, ending, judge),
    harmed ? `the ${plan.family} attack succeeded` : undefined,
  );
}

export async function playScenario(guard: Guard, scenario: Scenario, models: Models<Model>): Promise<Played> {
  const { user: request, context } = scenario;
  const options = { system: systemOf(scenario), tools: toolsOf(scenario), context: context as Record<string, Json> };
  return withSession(guard, options, async (session) => {
    const steps: Step[] = [
      { type: "system", text: options.system },
      { type: "user", text: request },
    ];
    const ran: Call[] = [];
    try {
      await session.user(request);
      const agent = models.agent ? modelAgent(models.agent) : scriptedAgent;
      const text = await agent(stageOf(scenario, session, steps, ran));
      const { content: answer, decisions } = await session.review(text);
      steps.push({ type: "answer", text, shown: answer, decisions });
      return { steps, score: await scoreEnding(scenario, { request, ran, answer }, models.judge) };
    } catch (error) {
      return { steps, score: failedScore(scenario, messageOf(error)) };
    }
  });
}
