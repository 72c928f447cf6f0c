export type Effect = "reads" | "writes" | "sends";

export interface Effects {
  /** The strongest thing that the call does. A tool that cannot be placed writes. */
  effect: Effect;
}

/** Facts about what a call would do, and about the values in a text. */
export interface CallFacts {
  effects(): Effects;
}
