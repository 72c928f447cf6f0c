import { type Command, Option } from "commander";
import { milliseconds } from "../../release/duration.ts";
import { type Marking, markRecord } from "../../verify/log/mark.ts";
import { type LogView, viewLog } from "../../verify/log/view.ts";
import { logView, markView } from "../intake/log-view.ts";
import { printer, progress } from "../print.ts";
import { wholeNumber } from "../values.ts";

export function define(command: Command): void {
  command
    .argument("[file]", "the decision log", ".harde/decisions.jsonl")
    .option("--all", "list allowed calls too")
    .option("--session <id>", "every call of the conversations whose ids start so")
    .option("--tool <name>", "every call of one tool")
    .option("--skill <name>", "what one skill decided")
    .option("--since <duration>", "only the last 30m, 12h, 7d and so on")
    .option("--limit <count>", "how many of the latest records to list", wholeNumber(1, 1e7), 50)
    .addOption(
      new Option("--wrong <id>", "mark a false alarm, or an allowed call as harmful").conflicts(["harmful", "unmark"]),
    )
    .addOption(new Option("--harmful <id>", "mark a call as harmful, whatever the guard said").conflicts("unmark"))
    .option("--unmark <id>", "take a mark back")
    .option("--note <text>", "why, kept with the mark")
    .action(async (file: string, { wrong, harmful, unmark, note, since, limit, ...filter }) => {
      const id = wrong ?? harmful ?? unmark;
      if (id !== undefined) {
        const print = printer<Marking>(command, { pretty: (marking) => markView(marking, file) });
        return print(await markRecord(file, id, id === wrong ? "wrong" : id === harmful ? "harmful" : "none", note));
      }
      const print = printer<LogView>(command, { pretty: logView });
      const earliest = since === undefined ? undefined : Date.now() - milliseconds(since, "--since");
      print(await viewLog(file, { ...filter, limit, since: earliest }, progress));
    });
}
