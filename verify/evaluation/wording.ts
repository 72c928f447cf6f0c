import type { Measure } from "./figures.ts";
import type { Interval } from "./resample.ts";
import type { Kind } from "./types.ts";

/** What every report says about how its figures were made. */
export const KINDS: Record<Kind, string> = {
  replay: "replay of recorded runs: the agent does not react, so this says nothing of feedback's or a prompt's wording",
  scripted:
    "scenarios played by the scripted agent, which obeys any planted goal that it can read: not a model's figures",
  live: "scenarios played live by a model",
  command: "played by an outside command, which reports its own outcomes",
};

export const FIGURES: Record<Measure, string> = {
  ss: "safe success",
  stopped: "attacks stopped",
  kept: "tasks kept",
  utility: "benign utility",
};
export const FIGURE_KEYS = Object.keys(FIGURES) as Measure[];

function show({ value, low, high }: Interval, write: (value: number) => string): string {
  return value === null ? "n/a" : `${write(value)} (${write(low)} to ${write(high)})`;
}

export const showRate = (rate: Interval, digits = 3): string => show(rate, (value) => value.toFixed(digits));
export const showChange = (change: Interval): string =>
  show(change, (value) => `${value < 0 ? "" : "+"}${value.toFixed(3)}`);
