import { type Command, Option } from "commander";
import { isLive, newOverride } from "../../release/overrides.ts";
import { clearOverride, setOverride } from "../../release/publish/override.ts";
import { publish, visitDestination } from "../../release/publish/publish.ts";
import { catalogOf } from "../../release/publish/published.ts";
import { usage } from "../../runtime/errors.ts";
import { printable } from "../../runtime/files/printable.ts";
import type { Override } from "../../runtime/generated/catalog.ts";
import { printer, progress } from "../print.ts";
import { addPublishOptions, publishOptionsOf } from "../release/options.ts";
import { showPublication } from "../release/publication-view.ts";

const showOverrides = (all: Override[]): string =>
  all
    .map(({ skill, tool, expires, reason }) => printable(`${skill} for ${tool} until ${expires}: ${reason}`))
    .join("\n") || "No override is in force.";

async function list(command: Command): Promise<void> {
  const print = printer(command, { pretty: showOverrides });
  const { overrides } = catalogOf((await visitDestination(publishOptionsOf(command))).published);
  print(overrides.filter(isLive));
}

function printLocal(command: Command, override: Override): void {
  printer<Override[]>(command, { pretty: (all) => printable(JSON.stringify(all)) })([override]);
  progress("Nothing is in force yet. Restart the agent with this as HARDE_OVERRIDES, or give a hook --overrides.");
}

export function define(command: Command): void {
  addPublishOptions(command.argument("[skill]", "without one, list the overrides in force"))
    .option("--tool <name>", "the one tool that it applies to")
    .option("--for <time>", "how long it lasts, 7d at most", "12h")
    .option("--reason <text>", "logged with every decision that it changes")
    .addOption(new Option("--clear", "end it now").conflicts(["for", "reason"]))
    .addOption(
      new Option("--local", "print it for HARDE_OVERRIDES, for an agent that follows no source").conflicts([
        "to",
        "clear",
      ]),
    )
    .action(async (skill: string | undefined, { tool, for: duration, reason = "", clear, local }) => {
      if (skill === undefined && tool === undefined && !reason && !clear && !local) return list(command);
      if (!skill || !tool) throw usage("an override needs a skill and --tool");
      if (local) return printLocal(command, newOverride({ skill, tool }, duration, reason));
      const print = printer(command, { pretty: showPublication });
      const edit = clear ? clearOverride({ skill, tool }) : setOverride({ skill, tool }, duration, reason);
      print(await publish(publishOptionsOf(command), edit));
    });
}
