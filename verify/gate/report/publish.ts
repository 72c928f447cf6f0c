import { keepComment } from "../../../forge/comments.ts";
import { BODY_LIMIT } from "../../../forge/pulls.ts";
import { messageOf } from "../../../runtime/errors.ts";
import { writeInPlace } from "../../../runtime/files/write.ts";
import type { Request } from "../review/people.ts";
import type { GateResult } from "../types.ts";
import { markdown, type PageOptions } from "./markdown.ts";

const MARKER = "<!-- harde gate -->";
const SUMMARY_LIMIT = 2 ** 20;

export async function writeSummary(file: string, result: GateResult, options: PageOptions): Promise<void> {
  writeInPlace(file, markdown(result, { ...options, limit: SUMMARY_LIMIT }), { flag: "a" });
}

/**
 * Gives the reason if it left no comment. That is no failure: a fork's token cannot write, and the summary says it
 * all.
 */
export async function comment(
  { github, pull }: Request,
  result: GateResult,
  options: PageOptions,
): Promise<string | undefined> {
  if (pull.head !== result.head) return "the pull request has another head";
  const text = markdown(result, { ...options, limit: BODY_LIMIT - MARKER.length - 1 });
  return keepComment(github, pull.number, MARKER, text).then(() => undefined, messageOf);
}
