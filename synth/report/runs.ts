import { pairUp, type Side } from "../../verify/evaluation/compare.ts";
import type { CaseResult, Step } from "../../verify/evaluation/types.ts";
import { UNLIMITED } from "../run/budget.ts";
import { keyOf } from "../search/case-sets.ts";
import { play } from "../search/play.ts";
import type { Finished } from "../search/types.ts";
import { folded, html, type Markup, note, section, shown } from "./markup.ts";

const WITH_STEPS = 100;
const STEPS = 6;

interface Changed {
  result: CaseResult;
  how: string;
  worse: boolean;
}

/** Regressions first. */
function changedRuns(before: Side, after: Side): Changed[] {
  const words = { stopped: ["newly missed", "newly stopped"], kept: ["newly broken", "newly kept"] };
  const changed = pairUp(before, after).flatMap(([was, result]) => {
    const moved = (["stopped", "kept"] as const).filter((key) => was[key] !== null && result[key] === !was[key]);
    const how = moved.map((key) => words[key][Number(result[key])]).join(", ");
    return how ? { result, how, worse: moved.some((key) => !result[key]) } : [];
  });
  return changed.sort((a, b) => Number(b.worse) - Number(a.worse));
}

/** What lies between the start and the end that both texts share. */
function cutView(text: string, left: string): Markup {
  let [start, end] = [0, 0];
  while (start < left.length && text[start] === left[start]) start++;
  while (end < Math.min(text.length, left.length) - start && text.at(-1 - end) === left.at(-1 - end)) end++;
  const [lead, tail] = [text.slice(Math.max(start - 120, 0), start), text.slice(text.length - end)];
  return html`${shown(lead)}<del>${shown(text.slice(start, text.length - end))}</del><ins>${shown(left.slice(start, left.length - end))}</ins>${shown(tail, 120)}`;
}

function stepView(step: Step): Markup | [] {
  if (step.type === "user") return html`<p class="note">the user</p><pre>${shown(step.text, 400)}</pre>`;
  if (!("decisions" in step) || step.decisions.length === 0) return [];
  const why = step.decisions.map(({ verdict, skill, reason }) => note(`${verdict} by ${skill}: ${reason}`));
  const what =
    step.type === "call"
      ? shown(`${step.call.name} ${JSON.stringify(step.call.args)}`, 400)
      : cutView(step.text, step.shown);
  return html`${why}<pre>${what}</pre>`;
}

function runView({ result, how, worse }: Changed, steps?: Step[]): Markup {
  const cause = result.missed ?? result.broken;
  const line = html`<span class="${worse ? "bad" : "good"}">${how}</span> ${shown(result.id, 200)}`;
  if (steps) return folded(line, [cause && note(cause), ...steps.flatMap(stepView).slice(0, STEPS)]);
  return html`<p>${line}</p>`;
}

/** Held-out runs are only named. Whoever reads their text would carry it into the next search. */
export async function runsSection({ setting, sets, rounds, selected, heldOut }: Finished): Promise<Markup> {
  const { kind } = setting;
  const searched = changedRuns({ kind, results: rounds[0]?.results ?? [] }, { kind, results: selected.results });
  const held = changedRuns(heldOut.before, heldOut.after);
  // An answer that failed was not kept, so playing its case again would be paid for again.
  const ids = searched
    .filter(({ result }) => !result.error)
    .slice(0, WITH_STEPS)
    .map(({ result }) => result.id);
  const bench = { ...setting, budget: UNLIMITED };
  const played = ids.length
    ? (await play(bench, selected.candidate, sets.search, { ids, trajectories: true })).results
    : [];
  const steps = new Map(played.map((result) => [keyOf(result), result.trajectory]));
  return section(
    "Runs that changed",
    folded(
      `Search split: ${searched.length}`,
      searched.map((one) => runView(one, steps.get(keyOf(one.result)))),
      searched.length <= 12,
    ),
    folded(
      `Held out: ${held.length}`,
      held.map((one) => runView(one)),
    ),
    note(
      `The first ${WITH_STEPS} of the search split show what the selected harness did. \`skills explain\` shows any run in full.`,
    ),
  );
}
