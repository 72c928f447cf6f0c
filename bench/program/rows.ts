export interface Inputs {
  /** Files of recorded runs. */
  traces: string[];
}

export type Unit = "µs" | "ms" | "s" | "MB" | "MiB" | "times" | "calls/s" | "cores" | "tokens" | "questions";
export type Figure = [value: number, unit: Unit];

export interface Row {
  what: string;
  figure: Figure;
  /** A peer's figure, or a baseline, from the same run. */
  beside?: Record<string, Figure>;
  goal?: Goal;
}

/** Bounds on the row's figure, in its unit. */
export interface Goal {
  atMost?: number;
  atLeast?: number;
  /** Where a bound that depends on this run comes from. */
  from?: string;
}

export type Rows = AsyncIterable<Row>;

export const isMet = ({ figure: [value], goal }: Row): boolean | undefined =>
  goal && value <= (goal.atMost ?? Infinity) && value >= (goal.atLeast ?? -Infinity);
