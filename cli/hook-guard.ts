import { resolve } from "node:path";
import { Command } from "commander";
import { directoryStore, type Guard, openGuard } from "../index.ts";
import { journalDirectory } from "../runtime/adapters/hooks/journals.ts";
import { addGuardOptions, guardOptionsOf } from "./guard-options.ts";

const guardCommand = () => addGuardOptions(new Command().exitOverride().configureOutput({ writeErr() {} }));

/** The guard's flags as they were given, in a form that means the same in any directory. */
export function guardFlags(command: Command): string[] {
  return guardCommand().options.flatMap((option) => {
    if (command.getOptionValueSource(option.attributeName()) !== "cli") return [];
    const value = command.getOptionValue(option.attributeName());
    if (typeof value === "boolean") return [`${option.long}`];
    const isPath = /<(dir|file)>/.test(option.flags);
    return [value].flat().map((item) => `${option.long}=${isPath ? resolve(item) : item}`);
  });
}

export async function openHookGuard(flags: string[]): Promise<Guard> {
  const { harness = "coding", ...options } = guardOptionsOf(guardCommand().parse(flags, { from: "user" }));
  // A hook starts in any project's directory, and must not leave a cache in each.
  if (options.release) options.release.cache ??= resolve(journalDirectory(), "../releases");
  // Any process can be the one that starts the resident, the agent's too, so its environment sets no override.
  options.overrides ??= "";
  return openGuard({ ...options, harness, store: directoryStore(journalDirectory()) });
}
