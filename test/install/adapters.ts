// Compiled and run by .ci/checks/install.sh. Each expected error shows that a type did not decay to `any`.
import type { Runner } from "@openai/agents";
import { openGuard } from "harde";
import { withGuard } from "harde/ai";
import { guardMiddleware } from "harde/langchain";
import { guardedRunner } from "harde/openai-agents";
import { allow, type Trigger } from "harde/skill";
import type { AgentMiddleware } from "langchain";

const guard = await openGuard();
export const runner: Runner = guardedRunner(guard);
export const middleware: AgentMiddleware = guardMiddleware(guard);
export const trigger: Trigger = () => allow();

export function mistakes() {
  // @ts-expect-error
  withGuard(guard, { model: 1 });
  // @ts-expect-error
  guardedRunner("guard");
  // @ts-expect-error
  guardMiddleware("guard");
  // @ts-expect-error
  guard.session({ tools: "all" });
}
