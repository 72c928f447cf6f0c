import type { Batch, Report } from "../player.ts";

/** Takes one batch at a time. */
export type Lane = (batch: Batch) => Promise<Report>;

/** Where a job's batches are played: this process, its threads, or a queue's workers. */
export interface Pool {
  /** A lane may join late, or never if it turns out not to be needed. */
  lanes: (Lane | Promise<Lane>)[];
  close(): Promise<void>;
}

/** Keeps every lane busy, reading no further ahead than they can take. It starts nothing new after a failure. */
export async function drain(
  batches: AsyncGenerator<Batch>,
  { lanes }: Pool,
  seen: (report: Report, batch: Batch) => void,
): Promise<Report[]> {
  const reports: Report[] = [];
  const running: Promise<void>[] = [];
  const failures: unknown[] = [];
  let taken = 0;
  let finish = () => {};
  const finished = new Promise<void>((resolve) => {
    finish = resolve;
  });
  const fail = (error: unknown) => {
    failures.push(error);
    finish();
  };
  async function work(lane: Lane): Promise<void> {
    // Leaving this loop ends the generator, and with it the other lanes' loops.
    for await (const batch of batches) {
      const index = taken++;
      const report = await lane(batch);
      reports[index] = report;
      seen(report, batch);
      if (report.problems.length) break;
    }
    finish();
  }
  for (const lane of lanes) Promise.resolve(lane).then((ready) => running.push(work(ready).catch(fail)), fail);
  await finished;
  await Promise.all(running);
  if (failures.length) throw failures[0];
  return reports;
}
