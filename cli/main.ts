#!/usr/bin/env node
import { help } from "../runtime/generated/help.ts";

// A reader that stops early, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

const words = process.argv.slice(2).join();
// The build has written the list of commands, so showing it loads no argument parser.
if (words === "--help") process.stdout.write(help);
// It is no global option, because some commands have a --version of their own.
else if (words === "--version") process.stdout.write(`${(await import("../verify/package.ts")).VERSION}\n`);
else await import("./run.ts");
