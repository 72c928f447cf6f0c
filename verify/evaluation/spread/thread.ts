import { type Batch, openPlayer, type Report } from "../player.ts";
import { playerCache } from "./players.ts";

export interface Task {
  id: string;
  /** As JSON, which is cheap to send and is parsed only once. */
  job: string;
  batch: Batch;
}

const players = playerCache(2);

/** The entry of a worker thread. */
export default ({ id, job, batch }: Task): Promise<Report> =>
  players.play(id, () => openPlayer(JSON.parse(job)), batch);
