import type { Passage } from "../../history/entries.ts";
import type { Span } from "../../skill/index.ts";
import { firstFrom } from "../segments/read.ts";

/** How likely a text trigger thought this part of a passage planted, from 0 to 1. */
export function suspicionOf({ suspect = [] }: Passage, { start, end }: Span): number {
  const middle = (start + end) / 2;
  const doubt = suspect[firstFrom(suspect, middle) - 1];
  return doubt && doubt.end > middle ? doubt.suspicion : 0;
}
