import type { Passage } from "../../history/entries.ts";
import type { History } from "../../history/history.ts";
import type { Call, Tally } from "../../skill/index.ts";
import { follow } from "../session/follow.ts";
import type { Scene } from "../session/scene.ts";
import { amountsAt } from "./arguments.ts";
import { callsTool } from "./routed.ts";

const MOST_TALLIES = 1000;
const zero = (): Tally => ({ allowed: 0, refused: 0, sum: 0 });

function startTally({ history, harness }: Scene, tools: string[], argument: string | undefined) {
  const totals = { session: zero(), turn: zero() };
  return {
    totals,
    passage({ source }: Passage) {
      if (source === "user") totals.turn = zero();
    },
    refused(call: Call) {
      if (callsTool({ history, harness, call }, tools)) for (const tally of Object.values(totals)) tally.refused++;
    },
    allowed(call: Call, approved: boolean) {
      const scene = { history, harness, call };
      if (!callsTool(scene, tools)) return;
      const amounts = argument === undefined ? [] : amountsAt(scene, argument);
      for (const tally of Object.values(totals)) {
        tally.allowed++;
        if (approved && tally.refused > 0) tally.refused--;
        for (const amount of amounts) tally.sum += amount ?? 0;
      }
    },
  };
}

type Kept = (history: History) => ReturnType<typeof startTally>;
const kept = new WeakMap<History, Map<string, Kept>>();

export function tallyOf(scene: Scene, tools: string[], argument?: string): { session: Tally; turn: Tally } {
  const { history } = scene;
  const tallies = kept.get(history) ?? new Map<string, Kept>();
  kept.set(history, tallies);
  const key = JSON.stringify([tools, argument]);
  if (tallies.size >= MOST_TALLIES && !tallies.has(key)) tallies.clear();
  const tally = tallies.get(key) ?? follow(() => startTally(scene, tools, argument));
  tallies.set(key, tally);
  return tally(history).totals;
}
