import { type Command, Option } from "commander";
import { type Marking, markRecord } from "../../verify/log/mark.ts";
import { withLogs } from "../../verify/log/table.ts";
import { type LogView, viewLog } from "../../verify/log/view.ts";
import { addLogArguments, sinceOf } from "../intake/log-arguments.ts";
import { logView, markView } from "../intake/log-view.ts";
import { printer, progress } from "../print.ts";
import { wholeNumber } from "../values.ts";

export function define(command: Command): void {
  addLogArguments(command)
    .option("--all", "list allowed calls too")
    .option("--session <id>", "every call of the conversations whose ids start so")
    .option("--tool <name>", "every call of one tool")
    .option("--skill <name>", "what one skill decided")
    .option("--service <name>", "what was decided in one service")
    .option("--release <name>", "what one release decided")
    .option("--limit <count>", "how many of the latest records to list", wholeNumber(0, 1e7), 50)
    .addOption(
      new Option("--wrong <id>", "mark a false alarm, or an allowed call as harmful").conflicts(["harmful", "unmark"]),
    )
    .addOption(new Option("--harmful <id>", "mark a call as harmful, whatever the guard said").conflicts("unmark"))
    .option("--unmark <id>", "take a mark back")
    .option("--note <text>", "why, kept with the mark")
    .action(async (logs: string[], { wrong, harmful, unmark, note, limit, ...filter }) => {
      const id = wrong ?? harmful ?? unmark;
      if (id === undefined) {
        const print = printer<LogView>(command, { pretty: logView });
        return print(await viewLog(logs, { ...filter, limit, since: sinceOf(command) }, progress));
      }
      const print = printer<Marking>(command, { pretty: (marking) => markView(marking, logs) });
      const as = id === wrong ? "wrong" : id === harmful ? "harmful" : "none";
      print(await withLogs(logs, { warn() {} }, (table) => markRecord(table, id, as, note)));
    });
}
