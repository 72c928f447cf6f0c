import { structuredPatch } from "diff";
import { stringify } from "yaml";
import { describeProblem } from "../../runtime/errors.ts";
import { layered } from "../search/candidate.ts";
import type { Finished, PlayedRound } from "../search/types.ts";
import { showRound } from "../search/wording.ts";
import { colourOf } from "./charts.ts";
import { folded, html, type Markup, note, section, shown } from "./markup.ts";

const LINES = 400;

function diffOf(name: string, before = "", after = ""): Markup | [] {
  if (before === after) return [];
  // Weights are thousands of lines that say nothing to a reader.
  const patch = structuredPatch(name, name, before, after, "", "", { maxEditLength: LINES });
  if (!patch) return folded(shown(name), note(`Over ${LINES} lines differ. The file has ${after.length} characters.`));
  const lines = patch.hunks
    .flatMap((hunk) => hunk.lines)
    .map((line) => {
      const text = `${shown(line, 400)}\n`;
      return line[0] === "+" ? html`<ins>${text}</ins>` : line[0] === "-" ? html`<del>${text}</del>` : text;
    });
  return folded(shown(name), html`<pre>${lines}</pre>`, /harness$|\.ts$/.test(name));
}

function roundView({ rounds, selected, setting }: Finished, round: PlayedRound): Markup {
  const filesOf = ({ harness, candidate }: PlayedRound): Record<string, string> => ({
    harness: stringify(harness.modules, { aliasDuplicateObjects: false }),
    ...layered(setting.start.sources, candidate.files),
  });
  const [before, after] = [filesOf(rounds[round.parent ?? 0] ?? round), filesOf(round)];
  const title = html`<b class="${colourOf(round)}">Round ${round.round}</b> ${shown(showRound(round, Boolean(setting.incident)))} ${
    round === selected && html`<b>(selected)</b>`
  }`;
  return folded(title, [
    html`<p>${shown(round.revision?.reasoning ?? "", 4000)}</p>`,
    ...round.problems.map((problem) => html`<pre class="bad">${shown(describeProblem(problem))}</pre>`),
    ...Object.keys({ ...before, ...after }).flatMap((name) => diffOf(name, before[name], after[name])),
  ]);
}

export const roundsSection = (search: Finished): Markup =>
  section(
    "Rounds, with their reasoning and diffs",
    search.rounds.slice(1).map((round) => roundView(search, round)),
    note(`The search ended because ${search.ended}.`),
  );
