import { type Command, Option } from "commander";
import { printer, progress } from "../print.ts";
import { stopSignal } from "../server-options.ts";
import { positive } from "../values.ts";

export function define(command: Command): void {
  command
    .addOption(new Option("--queue <url>", "the Valkey or Redis server").env("HARDE_QUEUE").makeOptionMandatory())
    .option("--concurrency <n>", "how many batches to play at once", positive, 4)
    .option("--lease <seconds>", "how long after its death this worker's batches go to another", positive, 30)
    .option("--allow-commands", "run command suites: whoever can write to the queue can then run programs here")
    .action(async (options) => {
      const print = printer<{ ready: true }>(command, { pretty: () => "Ready for work." });
      const { startWorker } = await import("../../verify/evaluation/spread/worker.ts");
      const worker = await startWorker({ ...options, notify: progress });
      const stopped = stopSignal();
      print({ ready: true });
      await stopped;
      progress("Finishing the batches in hand.");
      await worker.close();
    });
}
