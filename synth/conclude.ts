import { join } from "node:path";
import { writeAtomically } from "../runtime/files/write.ts";
import { guidePath, guideText } from "./guide/file.ts";
import { reportOf } from "./report/report.ts";
import { earlierUses } from "./run/held-out-uses.ts";
import { saveWinner } from "./save/winner.ts";
import { workTreeWriter } from "./save/writer.ts";
import { isImproved, type Summary, summarise, winnerOf } from "./summary.ts";
import type { Synthesis } from "./synthesise.ts";

export interface Conclusion extends Summary {
  report: string;
  /** Where the guide that this search made was saved. */
  guide?: string | undefined;
  saved?: { harness: string; files: string[] } | undefined;
}

/** Writes the report and the guide, and the winner too if it is given a name. */
export async function conclude(
  synthesis: Synthesis,
  name: string | undefined,
  writer = workTreeWriter(synthesis.plan.root),
): Promise<Conclusion> {
  const { plan, run } = synthesis;
  const winner = winnerOf(synthesis);
  const use = { run: run.id, harness: winner.selected.harness.digest, suites: winner.heldOut.after.suites };
  const summary = await summarise(synthesis, await earlierUses(plan.root, use));
  const report = join(run.directory, "report.html");
  await writeAtomically(report, await reportOf(synthesis, summary));

  const files =
    name && isImproved(winner) ? await saveWinner(synthesis, winner, name, summary.heldOutUses, writer) : undefined;
  // A scheduled search that finds nothing must leave nothing to propose.
  const guide = !plan.guide && plan.methods.length === 1 && (!name || files) ? winner.guide : undefined;
  if (guide) await writer.write({ [guidePath(guide)]: guideText(guide) });
  return {
    ...summary,
    report,
    guide: guide && guidePath(guide),
    saved: name && files ? { harness: name, files } : undefined,
  };
}
