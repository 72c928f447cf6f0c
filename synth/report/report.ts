import { FIGURE_KEYS, FIGURES, showChange } from "../../verify/evaluation/wording.ts";
import { counted } from "../../verify/reports/report.ts";
import { METHODS } from "../search/methods.ts";
import { showShare } from "../search/wording.ts";
import { type Summary, winnerOf } from "../summary.ts";
import type { Synthesis } from "../synthesise.ts";
import { approvalNote, comparisonRows, heldOutNotes, incidentNote, proposerNote, usesNote } from "../wording.ts";
import { charts } from "./charts.ts";
import { guideSection } from "./guide.ts";
import { html, type Markup, note, page, section, shown, table } from "./markup.ts";
import { roundsSection } from "./rounds.ts";
import { runsSection } from "./runs.ts";

function heldOutSection(summary: Summary): Markup {
  const search = summary.searches[summary.winner] as Summary["searches"][number];
  const { before, after, change } = search.heldOut;
  const tiles = FIGURE_KEYS.map(
    (key) =>
      html`<div class="tile">${FIGURES[key]}<b>${showShare(before[key].value)} → ${showShare(after[key].value)}</b><span class="note">${showChange(change[key])}</span></div>`,
  );
  const errors = after.errors ? ` ${counted(after.errors, "case")} ended in an error.` : "";
  return section(
    `Held out: ${counted(after.cases, "case")} in ${counted(after.groups, "group")}`,
    html`<div class="tiles">${tiles}</div>`,
    html`<p>${heldOutNotes(summary, search).join(" ")}</p>`,
    note(`The initial harness and the selected one, with 95% intervals of the change. ${usesNote(summary)}${errors}`),
  );
}

/** One page that stands alone. With several searches, its details are those of the one that would be saved. */
export async function reportOf(synthesis: Synthesis, summary: Summary): Promise<string> {
  const winner = winnerOf(synthesis);
  const { run, harness, suites, kind, incident, warnings, searches } = summary;
  const title = shown(incident ? `An incident under ${harness}` : `From ${harness}, on ${suites.join(", ")}`, 200);
  const [head = [], ...rows] = comparisonRows(summary);
  return page(title, [
    note(`${METHODS[winner.method].title}, seed ${winner.seed} · proposer ${proposerNote(summary)} · run ${run}`),
    html`<p><b>${kind}</b> figures: ${summary.note}.</p>`,
    [...warnings, approvalNote(summary)].map((warning) => warning && html`<p class="warning">${shown(warning)}</p>`),
    incident && html`<p>${incidentNote(summary)}</p>`,
    heldOutSection(summary),
    searches.length > 1 &&
      section(
        "All searches, held out",
        table(head, rows),
        note("The mean over the seeds, and their standard deviation."),
      ),
    section(
      `Search split: ${counted(winner.sets.search.cases.length, "case")}, with those that the attacker added`,
      charts(winner, incident ? "fixed" : "safe success"),
    ),
    roundsSection(winner),
    winner.guide && guideSection(winner.guide),
    await runsSection(winner),
  ]);
}
