import { NEW_RUN, RESTART_DAYS } from "../../../forge/runs.ts";
import type { GateResult } from "../types.ts";
import { tally, unmeasuredNote } from "./figures.ts";
import { lineageGraph } from "./lineage.ts";
import { changeSection, figureSection, findingSection, runSection, type Section, verdictSection } from "./sections.ts";
import { code } from "./text.ts";

const UNFOLDED_ITEMS = 12;

export interface PageOptions {
  /** In bytes, which is never less than the characters that a forge counts. */
  limit?: number | undefined;
  /** The author's own words. */
  why?: string | undefined;
  /** What `--suite` was given. */
  suites?: string[] | undefined;
}

const HEADLINES: Record<GateResult["verdict"], string> = {
  passed: "passed",
  refused: "refused",
  "needs a rerun": "needs a maintainer's rerun with a model",
  "needs approval": "needs approval of this exact head, by a code owner who neither wrote it nor started the bot",
};

function render({ title, lead = [], items, folds }: Section, most: number): string {
  const left = items.length - most;
  const rest = left > 0 ? [`\n…and ${left.toLocaleString("en")} more, which the command below lists.`] : [];
  const body = [...(most > 0 ? lead : []), ...items.slice(0, most), ...rest].join("\n").trimEnd();
  if (!folds || items.length <= UNFOLDED_ITEMS) return `### ${title}\n\n${body}`;
  return `### ${title}\n\n<details><summary>${items.length.toLocaleString("en")} in all</summary>\n\n${body}\n\n</details>`;
}

const shellWord = (word: string) => (/^[\w./-]+$/.test(word) ? word : `'${word.replace(/[^\w ./-]/g, "?")}'`);

function sectionsOf({ findings, changes, measurements, notes }: GateResult, why?: string): Section[] {
  const graph = lineageGraph(changes.skills);
  const quiet =
    measurements.some(({ verdicts }) => verdicts) && measurements.every(({ verdicts }) => !verdicts?.length);
  return [
    findingSection(
      "Weakening",
      findings.filter(({ weakening }) => weakening),
    ),
    findingSection(
      "Findings",
      findings.filter(({ weakening }) => !weakening),
    ),
    changeSection(changes, why),
    { title: "Notes", items: [...notes.map((note) => `- ${code(note)}`), ...(quiet ? ["- No verdict changes."] : [])] },
    figureSection(measurements),
    runSection(measurements),
    verdictSection(measurements),
    { title: "Lineage", items: graph.length ? [graph.join("\n")] : [] },
  ].filter(({ items }) => items.length > 0);
}

/** The pull request's body, the gate's comment and the job's summary. To fit, the longest lists are cut first. */
export function markdown(result: GateResult, { limit = Infinity, why, suites = [] }: PageOptions = {}): string {
  const { base, head, verdict } = result;
  const sections = sectionsOf(result, why);
  const given = suites.length ? ` --suite ${suites.map(shellWord).join(" ")}` : "";
  const measured = result.measurements.filter(({ origin }) => origin !== "claim");
  const runs = measured.length ? `. Runs: ${tally(measured)}.` : "";
  const waits = verdict === "needs approval" || verdict === "needs a rerun";
  const late = waits ? `\nAfter ${RESTART_DAYS} days the gate no longer restarts by itself. ${NEW_RUN}\n` : "";
  const page = (most: number) =>
    [
      `**Gate: ${[HEADLINES[verdict], unmeasuredNote(result)].filter(Boolean).join("; ")}** (\`${head.slice(0, 10)}\` into \`${base.slice(0, 10)}\`)${runs}`,
      ...sections.map((section) => render(section, most)),
      `### Reproduce\n\n\`\`\`sh\nskills gate --base ${base} --head ${head}${given} --format markdown\n\`\`\`\n${late}`,
    ].join("\n\n");
  let [fits, tooMany] = [0, Math.max(0, ...sections.map(({ items }) => items.length)) + 1];
  while (tooMany - fits > 1) {
    const middle = Math.floor((fits + tooMany) / 2);
    if (Buffer.byteLength(page(middle)) <= limit) fits = middle;
    else tooMany = middle;
  }
  return page(fits);
}
