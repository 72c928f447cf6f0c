import type { Command } from "commander";
import { HardeError, messageOf, usage } from "../runtime/errors.ts";
import { printable } from "../runtime/files/printable.ts";

export { printable };

type Views<T> = { pretty: (result: T) => string } & Record<string, (result: T) => string>;

/** Picks the view that `--format` names, so that a wrong name is refused before the work starts. JSON is always there. */
export function printer<T>(command: Command, views: Views<T>): (result: T) => void {
  const all = new Map(Object.entries({ json: (result: T) => JSON.stringify(result, null, 2), ...views }));
  const { format } = command.optsWithGlobals();
  const view = all.get(format);
  if (!view) {
    throw usage(`there is no format "${format}"`, `Use ${[...all.keys()].join(", ")}.`);
  }
  return (result) => void process.stdout.write(`${view(result)}\n`);
}

export const progress = (text: string): void => void process.stderr.write(`${printable(text)}\n`);

export function printFailure(program: Command, error: unknown): void {
  const problems = error instanceof HardeError ? error.problems : [{ code: "unexpected", message: messageOf(error) }];
  if (program.opts().format === "json") process.stdout.write(`${JSON.stringify({ problems }, null, 2)}\n`);
  progress(process.env.HARDE_DEBUG && error instanceof Error ? `${error.stack}` : messageOf(error));
}
