#!/usr/bin/env node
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

// A reader that stops early, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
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
