import { join } from "node:path";
import { type Command, Option } from "commander";
import { CLIENTS } from "../../runtime/adapters/hooks/clients.ts";
import { keepReceipt, planInstall, planUninstall, settingsFile } from "../../runtime/adapters/hooks/install.ts";
import { deleteJournalsOf, deleteOldJournals } from "../../runtime/adapters/hooks/journals.ts";
import { DEADLINE_SECONDS, enterHookHome, relay } from "../../runtime/adapters/hooks/relay.ts";
import { stopResidents } from "../../runtime/adapters/hooks/resident.ts";
import { ourHandlers, readSettings, writeSettings } from "../../runtime/adapters/hooks/settings.ts";
import type { Client } from "../../runtime/adapters/hooks/types.ts";
import { usage } from "../../runtime/errors.ts";
import { PACKAGE_ROOT } from "../../verify/package.ts";
import { addGuardOptions } from "../guard-options.ts";
import { guardFlags, openHookGuard } from "../hook-guard.ts";
import { printable, printer } from "../print.ts";
import { wholeNumber } from "../values.ts";

const beside = (file: string) => join(PACKAGE_ROOT, "dist/cli", file);

/** A hook whose guard cannot open would block every prompt, so it is tried first, from where the resident runs. */
async function tryGuard(flags: string[]): Promise<void> {
  enterHookHome();
  await (await openHookGuard(flags)).close();
}

/** The journals go with the client's last hook. A resident would write on to one that it has open, so it ends first. */
async function deleteJournals(client: Client): Promise<number | undefined> {
  for (const project of [false, true]) {
    const { value } = await readSettings(settingsFile(client, project)).catch(() => ({ value: {} }));
    if (ourHandlers(value).length > 0) return undefined;
  }
  await stopResidents();
  return deleteJournalsOf(client);
}

const journalsLine = (deleted: number | undefined) =>
  deleted === undefined
    ? "The session journals stay, since another of this client's hooks uses them."
    : `Session journals deleted: ${deleted}`;

async function changeSettings(client: Client, command: Command): Promise<void> {
  const { install, project, dryRun, deadline } = command.opts();
  const print = printer<{ file: string; changed: boolean; settings?: string; journalsDeleted?: number | undefined }>(
    command,
    {
      pretty({ file, changed, settings, journalsDeleted }) {
        if (settings) return settings.trimEnd();
        const removal = changed ? `Removed the hook from ${file}` : `There is no hook in ${file}`;
        if (!install) return printable(`${removal}\n  ${journalsLine(journalsDeleted)}`);
        return printable(
          `The hook is installed in ${file}\n  ${client.activate}, and check it with \`skills doctor\`.`,
        );
      },
    },
  );
  const file = settingsFile(client, Boolean(project));
  const flags = guardFlags(command);
  if (install) await tryGuard(flags);
  const installation = { entry: beside("harde-hook.js"), deadline, flags };
  const { commands, before, after } = await (install ? planInstall(client, file, installation) : planUninstall(file));
  const changed = after !== before;
  if (dryRun) return print({ file, changed, settings: after });
  for (const installed of commands) await keepReceipt(installed);
  if (changed) await writeSettings(file, after);
  print({ file, changed, journalsDeleted: install ? undefined : await deleteJournals(client) });
}

function defineClient(command: Command, client: Client): void {
  addGuardOptions(command)
    .addOption(new Option("--install", "add the hook to the client's settings").conflicts("uninstall"))
    .option("--uninstall", "take it out again")
    .option("--project", "change this directory's settings, not the user's")
    .option("--dry-run", "print the settings instead of writing them")
    .option("--deadline <seconds>", "block if there is no verdict by then", wholeNumber(1, 3600), DEADLINE_SECONDS)
    .addHelpText(
      "after",
      "\nWithout --install or --uninstall, it judges one event from stdin. The harness is `coding`.",
    )
    .action(async ({ install, uninstall, project, dryRun, deadline }) => {
      if (install || uninstall) return changeSettings(client, command);
      if (process.stdin.isTTY || project || dryRun) {
        const fix = `To set it up, run \`skills hook ${client.name} --install\`.`;
        throw usage("a hook reads its client's event from stdin", fix);
      }
      await relay(beside("hook-resident.js"), [client.name, String(deadline), ...guardFlags(command)]);
    });
}

export function define(command: Command): void {
  for (const client of CLIENTS) defineClient(command.command(client.name).description(`guard ${client.title}`), client);
  const stop = command.command("stop").description("end the resident process; the next event starts a new one");
  stop.action(async () => {
    const print = printer<{ stopped: number[] }>(stop, {
      pretty: ({ stopped }) => (stopped.length ? `Stopped process ${stopped.join(", ")}` : "None was running"),
    });
    const stopped = await stopResidents();
    await deleteOldJournals();
    print({ stopped });
  });
}
