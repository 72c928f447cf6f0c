import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { HardeError } from "../../errors.ts";
import { writeInPlace } from "../../files/write.ts";
import { inShadow } from "./failure.ts";
import { hookHome } from "./relay.ts";
import { type Handler, readSettings, withHooks, withoutHooks } from "./settings.ts";
import type { Client } from "./types.ts";

export interface Installation {
  /** The file that Node runs for each event. */
  entry: string;
  deadline: number;
  flags: string[];
}

/** How much longer than our own deadline the client waits, in seconds. */
const MARGIN = 15;

const quote = (word: string) => (/^[\w/.=:-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

export const settingsFile = ({ settings }: Client, project: boolean): string =>
  resolve(project ? settings.project : settings.user());

const receiptOf = (command: string) => join(hookHome(), `${hash("sha256", command)}.installed`);

/** A project's settings may come from a stranger's repository, so the doctor runs only what this user installed. */
export async function keepReceipt(command: string): Promise<void> {
  await mkdir(hookHome(), { recursive: true, mode: 0o700 });
  writeInPlace(receiptOf(command), "", { mode: 0o600 });
}

export const hasReceipt = (command: string): boolean => existsSync(receiptOf(command));

export async function planInstall(client: Client, file: string, { entry, deadline, flags }: Installation) {
  if (process.platform === "win32") {
    throw new HardeError({
      code: "unsupported",
      message: "hooks need Unix sockets and a POSIX shell",
      fix: "Use WSL.",
    });
  }
  const run = [process.execPath, entry, client.name, String(deadline), ...flags].map(quote).join(" ");
  const recovery = quote(`If Node or harde has moved, run: skills hook ${client.name} --install`);
  // If Node or the package is gone, the shell's own exit code would let the call through. This form also suits fish.
  const blocking = inShadow(flags) ? run : `${run} || ! echo ${recovery} >&2 || exit 2`;
  const timeout = Math.ceil(deadline + MARGIN) * client.timeoutScale;
  const handlers = Object.entries(client.events).map(([event, kind]): [string, Handler] => [
    event,
    // After an answer, exit code 2 would make the agent go on for ever.
    { type: "command", command: kind === "answer" ? run : blocking, timeout },
  ]);
  const { text } = await readSettings(file);
  return { commands: [run, blocking], before: text, after: withHooks(text, handlers) };
}

export async function planUninstall(file: string) {
  const { text } = await readSettings(file);
  return { commands: [], before: text, after: withoutHooks(text) };
}
