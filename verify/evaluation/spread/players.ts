import { LRUCache } from "lru-cache";
import type { Batch, Player, Report } from "../player.ts";

/** A worker's open players by job, so that a job's guard and models are set up once and not for each batch. */
export function playerCache(max: number) {
  type Held = { player: Promise<Player>; idle: Promise<unknown> };
  const close = ({ player, idle }: Held) => void idle.then(async () => (await player).close()).catch(() => {});
  const held = new LRUCache<string, Held>({ max, dispose: close });
  return {
    play(id: string, open: () => Promise<Player>, batch: Batch): Promise<Report> {
      const entry = held.get(id) ?? { player: open(), idle: Promise.resolve() };
      held.set(id, entry);
      const report = entry.player.then((player) => player.play(batch));
      entry.idle = Promise.allSettled([entry.idle, report]).then(() => {});
      return report;
    },
    clear: () => held.clear(),
  };
}
