import { Command, Option } from "commander";
import { COMMANDS } from "./commands.ts";

export function createProgram(): Command {
  const program = new Command("skills")
    .description("Defenses for LLM agents, kept as code in git.")
    .usage("[options] <command> | --version")
    .option("-C <dir>", "run as if started in this directory")
    .addOption(new Option("--format <format>", "pretty or json; verify and gate have more").default("pretty"))
    .configureHelp({ showGlobalOptions: true })
    .helpCommand(false)
    .exitOverride();
  for (const [name, summary] of Object.entries(COMMANDS)) program.command(name).description(summary);
  return program;
}
