import type { Command } from "commander";
import { initRepository } from "../../verify/skills/init.ts";
import { printer } from "../print.ts";

const pretty = (files: Awaited<ReturnType<typeof initRepository>>): string =>
  [
    ...Object.entries(files).flatMap(([what, paths]) => paths.map((path) => `${what.padEnd(9)}${path}`)),
    "\nNext: `skills verify`, then `skills new NAME --module trigger`.",
  ].join("\n");

export function define(command: Command): void {
  command.action(async () => {
    const print = printer(command, { pretty });
    print(await initRepository(process.cwd()));
  });
}
