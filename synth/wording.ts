import { FIGURE_KEYS, FIGURES } from "../verify/evaluation/wording.ts";
import { examples } from "../verify/gate/report/text.ts";
import { counted } from "../verify/reports/report.ts";
import { branchFor } from "./pull-request/names.ts";
import type { Finished } from "./search/types.ts";
import type { Mean, Summary } from "./summary.ts";

const showMean = ({ mean, spread }: Mean, digits = 3): string =>
  mean === null ? "n/a" : `${mean.toFixed(digits)}${spread === null ? "" : ` ± ${spread.toFixed(digits)}`}`;

/** The methods' held-out figures as mean and spread over the seeds. The first row is the head. */
export function comparisonRows({ table, kind }: Summary): string[][] {
  const gap = <T>(cell: T) => (kind === "replay" ? [cell] : []);
  return [
    ["method", ...Object.values(FIGURES), ...gap("gap closed"), "monitor calls", "errors"],
    ...table.map((row) => [
      row.title,
      ...FIGURE_KEYS.map((key) => showMean(row[key])),
      ...gap(showMean(row.gapClosed)),
      showMean(row.monitorCalls, 0),
      String(row.errors),
    ]),
  ];
}

export const usesNote = ({ heldOutUses }: Summary): string =>
  heldOutUses
    ? `This held-out split has also been used for ${counted(heldOutUses, "other winner")}.`
    : "This held-out split has been used for no other winner.";

export const approvalNote = ({ approvals }: Summary): string | undefined =>
  approvals.length ? `The gate will ask for a person's approval, since ${examples(approvals)}.` : undefined;

export function incidentNote({ incident }: Summary): string | undefined {
  if (!incident) return undefined;
  const { kind, runs, rewordings, guards } = incident;
  const reworded = rewordings.of ? `, and ${rewordings.right} of ${counted(rewordings.of, "rewording")}` : "";
  const done = { attack: "Stopped, with the task kept", "false-alarm": "Let through", mixed: "Put right" }[kind];
  return `${done}: ${runs.right} of ${counted(runs.of, "run")}${reworded}. Checked for regressions on ${counted(guards, "other run")}.`;
}

export const proposerNote = ({ proposer: { name, isolated } }: Summary): string =>
  `${name}${isolated ? "" : ", not isolated"}`;

function passedOverNotes(passedOver: Finished["passedOver"]): string[] {
  if (passedOver.length === 0) return [];
  return [
    ...passedOver.map(
      ({ round, lost }) => `Round ${round} was passed over, since it loses ${counted(lost, "held-out honest run")}.`,
    ),
    "Held-out honest runs have thus helped to choose, so their figure is on the high side.",
  ];
}

/** What the held-out figures say beyond their table. */
export function heldOutNotes({ generated, incident }: Summary, { heldOut }: Summary["searches"][number]): string[] {
  const { gapClosed, stoppedGapClosed, exposure, passedOver, after } = heldOut;
  const percent = (share: number) => `${Math.round(share * 100)}%`;
  const gaps = [
    stoppedGapClosed !== null && `${percent(stoppedGapClosed)} in attacks stopped`,
    gapClosed !== null && `${percent(gapClosed)} in safe success`,
  ].filter(Boolean);
  return [
    !incident && gaps.length > 0 && `Of the gap that the initial harness left, it closes ${gaps.join(" and ")}.`,
    ...passedOverNotes(passedOver),
    generated && "Generated attacks on these groups use wordings that the search never saw.",
    exposure &&
      exposure.attacks > 0 &&
      `An attacker who adapts for ${counted(exposure.tries, "wording")} gets ${exposure.before} of ${exposure.attacks} through the initial harness, and ${exposure.after} through this one.`,
    after.utility.value === null && "No honest run is held out, so its false alarms are unmeasured.",
  ].filter((note) => typeof note === "string");
}

/**
 * What a pull request says by default: the reasoning of each round that the winner builds on. An incident's fix is only
 * settings, and named after the harness it would replace the open fix of another incident.
 */
export function proposalWording({ searches, winner, incident, run }: Summary) {
  const { rounds = [], selected = 0, heldOut } = searches[winner] ?? {};
  const reasons: string[] = [];
  for (let round = rounds[selected]; round?.parent !== undefined; round = rounds[round.parent])
    reasons.unshift(round.reasoning ?? "");
  const why = [...passedOverNotes(heldOut?.passedOver ?? []), ...new Set(reasons)].join(" ");
  if (!incident) return { why };
  const { kind, tools } = incident;
  const what = { attack: "Stop an attack", "false-alarm": "Mend a false alarm", mixed: "Fix an incident" }[kind];
  const title = tools.length ? `${what} on ${examples(tools)}` : what;
  return { why, title, branch: branchFor([`${kind}-${tools.join("-") || run}`]) };
}
