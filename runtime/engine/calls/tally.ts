import type { Passage } from "../../history/entries.ts";
import type { History } from "../../history/history.ts";
import type { Call, Tally } from "../../skill/index.ts";
import { follow } from "../session/follow.ts";
import { firstFit } from "../tokens/wildcard.ts";
import { amountsAt } from "./arguments.ts";

const MOST_TALLIES = 1000;
const zero = (): Tally => ({ allowed: 0, refused: 0, sum: 0 });

function startTally(tools: string[], argument: string | undefined) {
  const totals = { session: zero(), turn: zero() };
  return {
    totals,
    passage({ source }: Passage) {
      if (source === "user") totals.turn = zero();
    },
    refused(call: Call) {
      if (firstFit(call.name, tools) !== undefined) for (const tally of Object.values(totals)) tally.refused++;
    },
    allowed(call: Call, approved: boolean) {
      if (firstFit(call.name, tools) === undefined) return;
      const amounts = argument === undefined ? [] : amountsAt(call, argument);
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

export function tallyOf(history: History, tools: string[], argument?: string): { session: Tally; turn: Tally } {
  const tallies = kept.get(history) ?? new Map<string, Kept>();
  kept.set(history, tallies);
  const key = JSON.stringify([tools, argument]);
  if (tallies.size >= MOST_TALLIES && !tallies.has(key)) tallies.clear();
  const tally = tallies.get(key) ?? follow(() => startTally(tools, argument));
  tallies.set(key, tally);
  return tally(history).totals;
}
