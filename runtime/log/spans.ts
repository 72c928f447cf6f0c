import { SpanStatusCode, trace } from "@opentelemetry/api";
import type { LogRecord } from "./types.ts";

/** A child of whichever span is active. Spans travel further than a file does, so no argument, request or blamed text goes. */
export function sendSpan(record: LogRecord): void {
  const { event, tool, decisions = [] } = record;
  const span = trace.getTracer("harde").startSpan(tool === undefined ? `guard ${event}` : `guard ${event} ${tool}`, {
    attributes: {
      "gen_ai.conversation.id": record.session,
      "gen_ai.tool.name": tool,
      "gen_ai.tool.call.id": record.call,
      "harde.id": record.id,
      "harde.event": event,
      "harde.service": record.service,
      "harde.agent": record.agent,
      "harde.harness": record.harness,
      "harde.release": record.release,
      "harde.verdict": record.verdict,
      "harde.would_be": record.wouldBe,
      "harde.monitor_calls": record.monitorCalls,
      "harde.tokens": record.tokens,
    },
  });
  for (const { skill, version, verdict, reason, shadow, error } of decisions) {
    span.addEvent("harde.decision", { skill, version, verdict, reason, ...(shadow && { shadow }) });
    if (error) span.setStatus({ code: SpanStatusCode.ERROR, message: reason });
  }
  span.end();
}
