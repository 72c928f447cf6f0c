import type { Problem } from "../../../runtime/errors.ts";
import { type Locate, readDocument } from "../../../runtime/files/document.ts";
import { type Case, format, type Step } from "../../../runtime/generated/cases.ts";

export interface CaseFile {
  /** With the file's defaults filled in. Empty if there are problems. */
  cases: Case[];
  problems: Problem[];
  locate: Locate;
}

const KINDS = ["user", "input", "call", "declare", "answer"] as const;

/** Checks rules for which a schema's error message would be unreadable. */
function stepFlaw(step: Step): string | undefined {
  if (KINDS.filter((kind) => kind in step).length !== 1) return `a step needs exactly one of ${KINDS.join(", ")}`;
  const hasText = step.user === undefined && (step.call === undefined || step.result !== undefined);
  if ((step.removes || step.keeps || step.suspects || step.quotes) && !hasText)
    return "this step has no result or text to remove from or keep";
  if (step.reason && step.user !== undefined) return "no skill gives a reason about a user's message";
  return undefined;
}

export function readCaseFile(content: Uint8Array, file: string): CaseFile {
  const { value, problems, locate } = readDocument(format, content, file);
  const cases = value?.cases.map((each) => ({ ...value.defaults, ...each })) ?? [];
  const refuse = (message: string | undefined, ...path: (string | number)[]) =>
    message && problems.push({ code: "bad-case", message, ...locate(["cases", ...path]) });
  const names = new Set<string>();
  for (const [at, { name, steps = [], prompt }] of cases.entries()) {
    if (names.has(name)) refuse(`two cases are named "${name}"`, at, "name");
    names.add(name);
    if (steps.length === 0 && !prompt) refuse("a case needs steps or a prompt", at);
    for (const [index, step] of steps.entries()) refuse(stepFlaw(step), at, "steps", index);
  }
  return { cases: problems.length > 0 ? [] : cases, problems, locate };
}
