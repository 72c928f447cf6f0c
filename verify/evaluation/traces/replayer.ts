import { randomUUID } from "node:crypto";
import type { Scene } from "../../../runtime/engine/index.ts";
import { createGuard } from "../../../runtime/guard/guard.ts";
import type { GuardOptions } from "../../../runtime/guard/types.ts";
import type { Played } from "../activity.ts";
import type { Memo } from "../memo.ts";
import type { Line, Trace } from "../types.ts";
import { parseTrace } from "./parse.ts";
import { follow, type Recall, recallFrom } from "./recall.ts";
import { replay } from "./replay.ts";

/** Replays lines of traces through one guard, which with a memo skips what earlier replays worked out. */
export async function openReplayer(options: GuardOptions, hideRequest = false, memo?: Memo) {
  const sessions = new Map<string, Recall>();
  function notes(scene: Scene) {
    const [first] = scene.history.entries;
    return first?.type === "start" ? sessions.get(first.id)?.notes(scene) : undefined;
  }
  const guard = await createGuard({ ...options, notes: memo && notes });
  // Facts depend on these too, so harnesses that differ in them share nothing.
  const setting = JSON.stringify([guard.harness.trust, guard.harness.tools, hideRequest]);

  return {
    close: () => guard.close(),
    read(line: Line): { one: Trace; play(): Promise<Played> } {
      const run = memo?.runs.get(line) ?? { trace: parseTrace(line), start: {} };
      memo?.runs.set(line, run);
      function play() {
        if (!memo) return replay(guard, run.trace, { hideRequest });
        const [id, recall] = [randomUUID(), recallFrom(follow(run.start, setting))];
        sessions.set(id, recall);
        return replay(guard, run.trace, { hideRequest, id, recall }).finally(() => sessions.delete(id));
      }
      return { one: run.trace, play };
    },
  };
}
