/** What the people who run a server get from it: metrics, and the calls that wait for their approval. */
import { Hono } from "hono";
import type { Guard } from "../../guard/types.ts";
import { ApprovalQueue } from "../approvals/queue.ts";
import { webhook } from "../approvals/webhook.ts";
import type { Wire } from "../messages/types.ts";
import { jsonAnswer, jsonBody } from "./body.ts";
import { metered } from "./metered.ts";
import { createMetrics } from "./metrics.ts";
import { refusal } from "./refusal.ts";

export interface OversightOptions {
  /** How long an ask waits for a person. Without it, it does not wait. */
  waitMs?: number | undefined;
  /** Gets each approval that waits. */
  webhook?: string | undefined;
  approverToken?: string | undefined;
  warn?: ((text: string) => void) | undefined;
}

export interface Oversight {
  /** The guard to use, whose sessions count towards the metrics. */
  guard: Guard;
  approvals: ApprovalQueue;
  /** A new app with `/metrics` and `/v1/approvals`, to which a server adds its own routes. */
  app(sessionCount: () => number): Hono;
}

export function oversee(guard: Guard, options: OversightOptions): Oversight {
  const { waitMs = 0, approverToken = "", warn = () => {} } = options;
  const metrics = createMetrics();
  const notify = options.webhook === undefined ? undefined : webhook(options.webhook, approverToken, warn);
  const approvals = new ApprovalQueue({ waitMs, notify, onAnswer: metrics.answered });
  const app = (sessionCount: () => number) =>
    new Hono()
      .use(async (context, next) => {
        await next();
        if (context.error) metrics.failed(context.res.status);
      })
      .get("/metrics", (c) => c.text(metrics.text(guard.harness, sessionCount(), approvals.list().length)))
      .get("/v1/approvals", (c) => jsonAnswer(c, { approvals: approvals.list() }))
      .post("/v1/approvals/:id", async (c) => {
        const body: Wire = await jsonBody(c);
        if (typeof body?.approved !== "boolean") throw refusal(400, "bad-request", '"approved" must be true or false');
        if (approvals.answer(c.req.param("id"), body.approved)) return c.json({});
        throw refusal(
          404,
          "unknown-approval",
          "no such approval waits: it was answered, given up or is past its deadline",
        );
      });
  return { guard: metered(guard, metrics), approvals, app };
}
