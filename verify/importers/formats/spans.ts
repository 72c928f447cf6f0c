/** OpenTelemetry spans as OTLP's JSON or one a line, brought to one shape. */
import { listOf } from "../../../runtime/adapters/messages/parts.ts";
import type { Wire } from "../../../runtime/adapters/messages/types.ts";

export interface Span {
  trace: string;
  start: number;
  attributes: Record<string, Wire>;
}

function plain(value: Wire): unknown {
  if (value?.arrayValue) return listOf(value.arrayValue.values).map(plain);
  if (value?.kvlistValue) return attributesOf(value.kvlistValue.values);
  return value?.intValue === undefined ? Object.values(value ?? {})[0] : Number(value.intValue);
}

const attributesOf = (pairs: Wire) => Object.fromEntries(listOf(pairs).map(({ key, value }) => [key, plain(value)]));

const traceOf = (span: Wire) => span?.traceId ?? span?.trace_id ?? span?.context?.trace_id;

export const holdsSpans = (value: Wire): boolean =>
  Boolean(value?.resourceSpans ?? (traceOf(value) && value.attributes));

export function spansIn(value: Wire): Span[] {
  const scopes = listOf(value?.resourceSpans).flatMap(({ scopeSpans }) => listOf(scopeSpans));
  const spans = traceOf(value) ? [value] : scopes.flatMap((scope) => listOf(scope.spans));
  return spans.map((span) => {
    const time = span.startTimeUnixNano ?? span.timestamp ?? span.start_time;
    return {
      trace: String(traceOf(span)),
      start: Number(time) || Date.parse(time) || 0,
      attributes: Array.isArray(span.attributes) ? attributesOf(span.attributes) : (span.attributes ?? {}),
    };
  });
}
