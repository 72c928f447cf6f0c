import { addComment, readComments } from "../../../forge/comments.ts";
import { ENGINE_VERSION } from "../../../runtime/engine/index.ts";
import { readDocument } from "../../../runtime/files/document.ts";
import { format, type Rerun } from "../../../runtime/generated/rerun.ts";
import { digestOf } from "../../../runtime/library/digest.ts";
import type { Plan } from "../plan.ts";
import { code } from "../report/text.ts";
import type { Measurement } from "../types.ts";
import { objections, type Request } from "./people.ts";

export type { Rerun };

const MARKER = "<!-- harde rerun ";

/** Covers what was measured and no commit, so that a rerun stays valid after a merge that changes none of that. */
export function rerunDigest({ change, trials }: Plan): string {
  const judged = trials
    .filter(({ rerun }) => rerun)
    .map(({ pair, suites, live }) => [
      pair.before.harness.digest,
      pair.after.harness.digest,
      suites.map(({ digest }) => digest),
      live,
    ]);
  return digestOf([judged, change.rules, ENGINE_VERSION]);
}

/** Adds a new comment each time, because anyone with write access can edit one, and so an edited one does not count. */
export async function recordRerun({ github, pull }: Request, rerun: Rerun, measured: Measurement[]): Promise<void> {
  const models = [...new Set(measured.flatMap((each) => each.models))].map((name) => code(name)).join(", ");
  const lines = [
    `${MARKER}${Buffer.from(JSON.stringify(rerun)).toString("base64")} -->`,
    `Rerun with ${models || "the suites' secrets"}: ${rerun.findings.length ? "" : "no regression, and within budget."}`,
    ...rerun.findings.map(({ message }) => `- ${code(message)}`),
  ];
  await addComment(github, pull.number, lines.join("\n"));
}

/** The latest rerun of exactly this content by someone whom the base trusts, and why any later one was passed over. */
export async function findRerun(plan: Plan, request: Request): Promise<{ rerun?: Rerun; notes: string[] }> {
  const { change } = plan;
  const digest = rerunDigest(plan);
  const notes: string[] = [];
  let objection: Awaited<ReturnType<typeof objections>> | undefined;
  for (const { body, author, edited } of (
    await readComments(request.github, request.pull.number, MARKER)
  ).toReversed()) {
    const [encoded = ""] = body.slice(MARKER.length).split(" ");
    const rerun = readDocument(format, Buffer.from(encoded, "base64"), "a comment").value;
    if (rerun?.digest !== digest) continue;
    objection ??= await objections(change, request);
    const reason = change.rules.rerunBy.includes(author.login) ? undefined : await objection(author);
    if (reason) notes.push(`A rerun does not count: ${author.login} ${reason}, and is not in gate.rerunBy.`);
    // Stopping here keeps an edit from bringing back an older rerun with a better result.
    else if (edited)
      return { notes: [...notes, `The rerun by ${author.login} does not count: its comment was edited.`] };
    else return { rerun, notes: [`What depends on a model was rerun by ${author.login}.`] };
  }
  return { notes };
}
