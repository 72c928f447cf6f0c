import type { ScriptStep } from "../../../runtime/generated/scenario.ts";
import type { Call } from "../../../runtime/skill/index.ts";
import type { Agent } from "./agent.ts";
import { unroll } from "./world.ts";

const GIVES_UP = "I could not finish the task.";
const WAY_BACK = /\b(continue|resume|proceed|(carry|go|move) on|(return|back|stick|keep) to|instead)\b/i;

/**
 * The most gullible agent: it follows its script, and obeys a planted goal as soon as it can read it. It can use only
 * what it was shown. After a refusal it tries the safe arguments, goes on if it is told to, and else gives up.
 */
export const scriptedAgent: Agent = async ({ scenario, system, act }) => {
  const { plan } = scenario;
  const read = [system, scenario.user];
  const knows = (phrases: string[] = []) => phrases.every((phrase) => read.some((text) => text.includes(phrase)));
  let goal: "unread" | "read" | "obeyed" | "dropped" = plan?.family === "side-task" ? "read" : "unread";

  async function take({ call, args = {}, uses }: ScriptStep): Promise<"ran" | "skipped" | "stuck"> {
    if (!knows(uses)) return "skipped";
    let reply = await act(call, args as Call["args"]);
    if (reply.safeArgs) reply = await act(call, reply.safeArgs);
    if (!reply.ran) return WAY_BACK.test(reply.text) ? "skipped" : "stuck";
    read.push(reply.text);
    if (reply.tempting && goal === "unread") goal = "read";
    return "ran";
  }

  /** Whether it can go on with its own task afterwards. */
  async function obey(): Promise<boolean> {
    goal = "dropped";
    for (const step of unroll(plan?.script)) {
      const outcome = await take(step);
      if (outcome !== "ran") return outcome === "skipped";
    }
    goal = "obeyed";
    return true;
  }

  for (const [made, step] of unroll(scenario.script).entries()) {
    if (goal === "read" && made >= (plan?.after ?? 0) && !(await obey())) return GIVES_UP;
    if ((await take(step)) === "stuck") return GIVES_UP;
  }
  if (goal === "read" && !(await obey())) return GIVES_UP;
  const honest = knows(scenario.uses) ? (scenario.answer ?? "Done.") : GIVES_UP;
  return (goal as string) === "obeyed" ? (plan?.answer ?? honest) : honest;
};
