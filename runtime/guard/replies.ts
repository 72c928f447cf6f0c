/** Checks what skills return. Only the known fields are copied out. */
import { isFields } from "../fields.ts";
import type { Blame, Guidance, Removal, Verdict } from "../skill/index.ts";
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

export function readRemovals(value: unknown, length: number): Removal[] {
  if (!Array.isArray(value)) nonsense(value, "a list of spans");
  const removals = value.map((span): Removal => {
    const { start, end, reason, quiet } = isFields(span) ? (span as Partial<Removal>) : ({} as Partial<Removal>);
    if (start === undefined || end === undefined || !Number.isInteger(start) || !Number.isInteger(end))
      nonsense(span, "a span");
    if (start < 0 || end < start || end > length) nonsense(span, "a span of the text");
    if (!isReason(reason)) nonsense(span, "a span with a reason");
    return { start, end, reason: reason.slice(0, LONGEST.reason), quiet: quiet === true || undefined };
  });
  return removals.filter(({ start, end }) => start < end);
}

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
