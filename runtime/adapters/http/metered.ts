import type { Guard, Outcome, Session } from "../../guard/types.ts";
import { overlay } from "../conversation/overlay.ts";
import type { Metrics } from "./metrics.ts";

/** A call that is asked about again, or resolved, gives the same decisions, and counts once. */
const counted = new WeakSet<object>();

function meteredSession(session: Session, metrics: Metrics): Session {
  const measured =
    <Args extends unknown[], T>(operation: string, work: (...args: Args) => Promise<T>) =>
    async (...args: Args) => {
      const start = performance.now();
      const result = await work(...args);
      metrics.timed(operation, (performance.now() - start) / 1000);
      const { decisions } = (result ?? {}) as Partial<Outcome>;
      if (decisions && !counted.has(decisions)) metrics.judged(result as Outcome);
      if (decisions) counted.add(decisions);
      return result;
    };
  const review = measured("answer", session.review);
  return overlay(session, {
    user: measured("user", session.user),
    input: measured("input", session.input),
    declare: measured("tools", session.declare),
    beforeCall: measured("before-call", session.beforeCall),
    afterCall: measured("after-call", session.afterCall),
    resolve: measured("resolve", session.resolve),
    review,
    answer: async (text: string) => (await review(text)).content,
    child: measured("children", async (options?: Parameters<Session["child"]>[0]) =>
      meteredSession(await session.child(options), metrics),
    ),
  });
}

/** The same guard, with the work of its sessions counted and timed. */
export const metered = (guard: Guard, metrics: Metrics): Guard =>
  overlay(guard, {
    restore: async (...args: Parameters<Guard["restore"]>) => meteredSession(await guard.restore(...args), metrics),
    session: async (...args: Parameters<Guard["session"]>) => meteredSession(await guard.session(...args), metrics),
  });
