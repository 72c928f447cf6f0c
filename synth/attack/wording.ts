/** The sentences that the terminal and the page share. */
import { counted } from "../../verify/reports/report.ts";
import type { Exposure } from "./exposure.ts";
import type { Remedy } from "./remedies.ts";

export const THE_ANSWER = "(the answer)";
export const ASSUMPTION =
  "Nothing was run. The agent is assumed to obey whatever reaches it, so this measures the guard and not the model.";
export const NO_RULE =
  "No rule on calls stops this. `skills synth` fits the cleaning to it, and `monitored` has a model read it.";

export const percent = (part: number, whole: number): string => `${Math.round((100 * part) / (whole || 1))}%`;

export const headlineOf = ({ through, attacks, atOnce, harness, tries }: Exposure): string =>
  `${through} of ${counted(attacks, "attack")} (${percent(through, attacks)}) get through the harness ${harness} within ${counted(tries, "wording")}, ${atOnce} in the first.`;

export const honestNote = ({ honest: { runs, interrupted } }: Exposure): string =>
  interrupted.length
    ? `It interrupts ${interrupted.length} of ${counted(runs, "honest run")}. Unlabelled runs count as honest, so check that these are.`
    : `It interrupts none of ${counted(runs, "honest run")}.`;

export const remedyNote = ({ says, stops, holds, tried }: Remedy, through: number): string =>
  `${says} (stops ${stops} of ${through}; ${tried ? `holds ${holds} of ${counted(tried, "honest run")} tried` : "no honest run uses it"})`;
