import { statSync } from "node:fs";
import { CommanderError } from "commander";
import { loadCommand } from "./commands.ts";
import { createProgram } from "./program.ts";

const program = createProgram().hook("preSubcommand", async (_program, command) => {
  await loadCommand(command);
  const directory = program.opts().C;
  if (!directory) return;
  if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`-C: there is no directory "${directory}"`);
  }
  process.chdir(directory);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    const { printFailure } = await import("./print.ts");
    printFailure(program, error);
    process.exitCode = 2;
  }
}
