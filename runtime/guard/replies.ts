/** Checks what skills return. Only the known fields are copied out. */
import { isFields } from "../fields.ts";
import type { Blame, Finding, Guidance, Span, Suspect, Verdict } from "../skill/index.ts";
import { checkNesting } from "./limits.ts";

const LONGEST = { reason: 1000, blamed: 2000, text: 32_000 };

function nonsense(value: unknown, wanted: string): never {
  throw new Error(`it returned ${JSON.stringify(value)?.slice(0, 80) ?? "nothing"}, which is not ${wanted}`);
}

const isReason = (value: unknown): value is string => typeof value === "string" && value !== "";

export const blame = (text: string, passage?: number): Blame => ({ text: text.slice(0, LONGEST.blamed), passage });

function readBlame(value: unknown): Blame | undefined {
  if (value == null) return undefined;
  if (!isFields(value) || typeof value.text !== "string") nonsense(value, "a blamed text");
  return blame(value.text, Number.isInteger(value.passage) ? (value.passage as number) : undefined);
}

export function readVerdict(value: unknown, allowed: Verdict["verdict"][]): Verdict {
  const verdict = isFields(value) && allowed.find((name) => name === value.verdict);
  if (!verdict) nonsense(value, `a verdict (${allowed.join(", ")})`);
  if (verdict === "allow") return { verdict };
  if (!isReason(value.reason)) nonsense(value, "a verdict with a reason");
  return { verdict, reason: value.reason.slice(0, LONGEST.reason), blamed: readBlame(value.blamed) };
}

export function readSpans(value: unknown, length: number): (Span & Record<string, unknown>)[] {
  if (!Array.isArray(value)) nonsense(value, "a list of spans");
  for (const span of value) {
    const { start, end } = (isFields(span) ? span : {}) as unknown as Span;
    if (!Number.isInteger(start) || !Number.isInteger(end)) nonsense(span, "a span");
    if (start < 0 || end < start || end > length) nonsense(span, "a span of the text");
  }
  return value.filter(({ start, end }) => start < end);
}

export const readRemovals = (value: unknown, length: number): Finding[] =>
  readSpans(value, length).map((span) => {
    const { start, end, reason } = span;
    if (!isReason(reason)) nonsense(span, "a span with a reason");
    const flag = (name: string) => span[name] === true || undefined;
    const flags = { quiet: flag("quiet"), doubtful: flag("doubtful"), failed: flag("failed") };
    return { start, end, reason: reason.slice(0, LONGEST.reason), ...flags };
  });

export const readSuspects = (value: unknown, length: number): Suspect[] =>
  readSpans(value, length).map((span) => {
    const { start, end, suspicion } = span;
    if (typeof suspicion !== "number" || suspicion < 0 || suspicion > 1)
      nonsense(span, "a span with a suspicion from 0 to 1");
    return { start, end, suspicion };
  });

export function readText(value: unknown): string {
  if (typeof value !== "string" || value.length > LONGEST.text) nonsense(value, "a text of at most 32,000 characters");
  return value;
}

export function readGuidance(value: unknown): Guidance | undefined {
  if (value == null) return undefined;
  if (!isFields(value) || (value.safeArgs != null && !isFields(value.safeArgs))) nonsense(value, "guidance");
  checkNesting(value.safeArgs, "its safe form of the call");
  return { text: readText(value.text), safeArgs: (value.safeArgs ?? undefined) as Guidance["safeArgs"] };
}
