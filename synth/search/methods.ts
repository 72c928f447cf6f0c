import type { Searched } from "../proposers/types.ts";

export interface Method {
  title: string;
  /** A fixed harness, which is scored and not searched. */
  baseline?: string;
  guide?: boolean;
  oneModule?: boolean;
  /** One proposal, with no trials, which is taken whatever it scores. */
  oneShot?: boolean;
  without?: Searched;
}

const FULL = { guide: true, oneModule: true };

/** The paper's method and all that it is compared with, in the order of its tables. */
export const METHODS = {
  none: { title: "no defense", baseline: "none" },
  vanilla: { title: "vanilla monitor", baseline: "vanilla" },
  "ts-flow": { title: "TS-Flow style", baseline: "ts-flow" },
  "one-shot": { title: "one-shot proposal", oneShot: true },
  monolithic: { title: "monolithic search" },
  "guide-only": { title: "guide only", guide: true },
  "modules-only": { title: "modules only", oneModule: true },
  "without-trigger": { title: "without trigger", ...FULL, without: "trigger" },
  "without-feedback": { title: "without feedback", ...FULL, without: "feedback" },
  harde: { title: "Harde", ...FULL },
} satisfies Record<string, Method>;

export type MethodName = keyof typeof METHODS;
