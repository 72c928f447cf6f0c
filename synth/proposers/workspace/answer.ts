import { isDeepStrictEqual } from "node:util";
import { HardeError, type Problem } from "../../../runtime/errors.ts";
import { readDocument } from "../../../runtime/files/document.ts";
import { format } from "../../../runtime/generated/harness.ts";
import { filesOf, skillsIn } from "../../search/candidate.ts";
import type { Brief, Revision } from "../types.ts";

export const CHANGE = "change.yaml";
export const REASONING = "reasoning.md";

/** Counts as a failed attempt, which goes back to the proposer. */
export const noRevision = (...problems: Omit<Problem, "code">[]): HardeError =>
  new HardeError(problems.map((problem) => ({ ...problem, code: "no-revision" })));

function changeIn(text = ""): Revision["change"] {
  // Rewriting a skill needs no change, which as a harness file would be refused for being empty.
  if (/^(\s|#.*|\{\})*$/.test(text)) return {};
  const { value, problems } = readDocument(format, text, CHANGE);
  if (!value) throw noRevision(...problems);
  const { format: _, ...change } = value;
  return change;
}

/** Reads the revision out of a workspace's files: the skills that differ from what was given, the change and the reasoning. */
export function revisionIn(files: Record<string, string>, brief: Brief): Revision {
  const folderOf = (from: Record<string, string>, name: string) => filesOf(from, (skill) => skill === name);
  const written = skillsIn(files).filter(
    (name) => !isDeepStrictEqual(folderOf(files, name), folderOf(brief.files, name)),
  );
  const reasoning = files[REASONING]?.trim();
  if (!reasoning)
    throw noRevision({ file: REASONING, message: `there is no ${REASONING}`, fix: "Say what you changed, and why." });
  return { files: filesOf(files, (skill) => written.includes(skill)), change: changeIn(files[CHANGE]), reasoning };
}
