import type { Command } from "commander";
import { milliseconds } from "../../release/duration.ts";

/** What the commands that read logs share. */
export const addLogArguments = (command: Command): Command =>
  command
    .argument("[logs...]", "decision logs, or folders of them", [".harde/decisions.jsonl"])
    .option("--since <duration>", "only the last 30m, 12h, 7d and so on");

export function sinceOf(command: Command): number | undefined {
  const { since } = command.opts();
  return since === undefined ? undefined : Date.now() - milliseconds(since, "--since");
}
