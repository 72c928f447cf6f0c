import type { Case } from "../../verify/evaluation/types.ts";

export interface RewordOptions {
  seed: number;
  count: number;
}

/**
 * Up to `count` versions of an attacked case in other words, the same for the same seed. Each keeps the case's group
 * and has an id of its own. A case with nothing to reword has none.
 */
export function reword(_one: Case, _options: RewordOptions): Case[] {
  return [];
}
