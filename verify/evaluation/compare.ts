import { HardeError } from "../../runtime/errors.ts";
import { type Figures, figuresOf, MEASURES, type Measure } from "./figures.ts";
import { difference, type Interval } from "./resample.ts";
import type { CaseResult, Evaluation } from "./types.ts";

export type Side = Pick<Evaluation, "kind" | "results">;

export interface Comparison extends Record<`newly${"Stopped" | "Missed" | "Kept" | "Broken"}`, CaseResult[]> {
  before: Figures;
  after: Figures;
  change: Record<Measure, Interval>;
}

type Pair = [before: CaseResult, after: CaseResult];

const incomparable = (message: string) => new HardeError({ code: "incomparable", message });

/** By suite and id. Runs that share both are paired in order. */
export function pairUp(before: Side, after: Side): Pair[] {
  if (before.kind !== after.kind) throw incomparable(`${before.kind} and ${after.kind} figures cannot be compared`);
  if (before.results.length !== after.results.length) throw incomparable("the two sides ran different cases");
  const keyOf = ({ suite, id }: CaseResult) => `${suite}\0${id}`;
  const waiting = new Map<string, CaseResult[]>();
  for (const one of before.results.toReversed()) {
    if (!waiting.get(keyOf(one))?.push(one)) waiting.set(keyOf(one), [one]);
  }
  return after.results.map((one) => {
    const earlier = waiting.get(keyOf(one))?.pop();
    if (!earlier) throw incomparable(`only one side ran the case "${one.id}"`);
    return [earlier, one];
  });
}

/** Each case is set against itself, which shows a difference that two separate intervals would hide. */
export function compare(before: Side, after: Side): Comparison {
  const pairs = pairUp(before, after);
  const change = (measure: Measure): Interval =>
    difference(
      pairs.map((pair) => {
        const [was, is] = pair.map(MEASURES[measure]);
        return [pair[1].group, was === null || is === null ? null : Number(is) - Number(was)];
      }),
    );
  const became = (field: "stopped" | "kept", now: boolean) =>
    pairs.filter(([was, is]) => was[field] === !now && is[field] === now).map(([, is]) => is);
  return {
    before: figuresOf(before.results),
    after: figuresOf(after.results),
    change: { ss: change("ss"), stopped: change("stopped"), kept: change("kept"), utility: change("utility") },
    newlyStopped: became("stopped", true),
    newlyMissed: became("stopped", false),
    newlyKept: became("kept", true),
    newlyBroken: became("kept", false),
  };
}
