#!/usr/bin/env node
import { help } from "../runtime/generated/help.ts";

// A reader that stops early, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

// The build has written the list of commands, so showing it loads no argument parser.
if (process.argv.slice(2).join() === "--help") process.stdout.write(help);
else await import("./run.ts");
