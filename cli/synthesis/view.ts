import colors from "picocolors";
import type { Conclusion } from "../../synth/conclude.ts";
import { objectionTo, showShare } from "../../synth/search/wording.ts";
import {
  approvalNote,
  comparisonRows,
  heldOutNotes,
  incidentNote,
  proposerNote,
  usesNote,
} from "../../synth/wording.ts";
import { FIGURE_KEYS, FIGURES, showChange, showRate } from "../../verify/evaluation/wording.ts";
import { counted } from "../../verify/reports/report.ts";
import { oneLine, table } from "../../verify/reports/terminal.ts";

type Search = Conclusion["searches"][number];

function roundsView({ rounds, selected, seed, ended }: Search, isIncident: boolean): string {
  const rows = rounds.map((one) => {
    const { round, modules, score, measured, problems, reasoning } = one;
    const figures = [score, measured.stopped, measured.kept].map((share) => (problems.length ? "" : showShare(share)));
    const objection = objectionTo(one);
    const remark = oneLine(objection ? `not selected: ${objection}` : (reasoning ?? ""), 90);
    return [
      `${round}${round === selected ? "*" : ""}`,
      modules.join(", ") || (round ? "" : "initial"),
      ...figures,
      remark,
    ];
  });
  const head = ["round", "module", isIncident ? "fixed" : "SS", "stopped", "kept", ""];
  return `${colors.bold("Search split")}, seed ${seed}\n${table([head, ...rows])}\n  * selected. It ended because ${ended}.`;
}

function heldOutView(conclusion: Conclusion, search: Search): string {
  const { before, after, change, newlyMissed, newlyBroken } = search.heldOut;
  if (after.cases === 0) return "No case is held out, so nothing says how this does on other runs.";
  const rows = FIGURE_KEYS.map((key) => [
    FIGURES[key],
    showShare(before[key].value),
    showRate(after[key]),
    showChange(change[key]),
  ]);
  const remarks = [
    ...heldOutNotes(conclusion, search),
    newlyMissed.length + newlyBroken.length > 0 &&
      `It newly misses ${counted(newlyMissed.length, "attack")} and breaks ${counted(newlyBroken.length, "task")}.`,
    after.errors > 0 && `${counted(after.errors, "case")} ended in an error.`,
    usesNote(conclusion),
  ];
  const title = `${colors.bold("Held out")}: ${counted(after.cases, "case")} in ${counted(after.groups, "group")}`;
  return [
    title,
    table([["", "initial", "selected", "change"], ...rows]),
    ...remarks.flatMap((line) => (line ? `  ${line}` : [])),
  ].join("\n");
}

function nextStep({ saved, table }: Conclusion, { improved, rounds }: Search, proposing: boolean): string | false {
  if (proposing) return false;
  if (saved) return "`skills propose` opens the pull request.";
  if (table.length > 1) return false;
  if (improved) return "The same command with --save NAME or --pr keeps it, and does not search again.";
  return rounds.length > 1 || table[0]?.method === "harde"
    ? "The search found nothing better than the initial harness."
    : false;
}

export function conclusionView(conclusion: Conclusion, proposing: boolean): string {
  const { searches, winner, kind, note, harness, incident, report, guide, saved, tokens } = conclusion;
  const search = searches[winner] as Search;
  const compared = conclusion.table.length > 1;
  const seeds = counted(new Set(searches.map(({ seed }) => seed)).size, "seed");
  const places = [
    ["report", report],
    ["guide", guide],
    ...(saved?.files ?? []).map((file) => ["saved", file]),
    ["tokens", tokens ? String(tokens) : ""],
  ];
  return [
    `${colors.bold(oneLine(`From the harness ${harness}, with the proposer ${proposerNote(conclusion)}`))}\n${colors.dim(`${kind} figures: ${note}`)}`,
    !compared && roundsView(search, Boolean(incident)),
    incidentNote(conclusion),
    !compared && heldOutView(conclusion, search),
    !compared && !proposing && oneLine(approvalNote(conclusion) ?? "", 1000),
    searches.length > 1 &&
      `${colors.bold("Held out")}, mean and standard deviation of ${seeds}\n${table(comparisonRows(conclusion))}`,
    compared && `${counted(search.heldOut.after.cases, "case")}. ${usesNote(conclusion)}`,
    table(places.flatMap(([name = "", value]) => (value ? [[name, oneLine(value, 1000)]] : []))),
    nextStep(conclusion, search, proposing),
  ]
    .filter(Boolean)
    .join("\n\n");
}
