import { type Command, Option } from "commander";
import { directoryStore, type OpenOptions, openGuard } from "../../index.ts";
import { usage } from "../../runtime/errors.ts";
import {
  addressOf,
  addServerOptions,
  announcer,
  runUntilStopped,
  serverGuardOptions,
  serverOptions,
} from "../server-options.ts";
import { wholeNumber } from "../values.ts";

function guardOptions(command: Command): OpenOptions {
  const options = serverGuardOptions(command);
  if (!command.opts().monitor) return options;
  // A team's own default harness holds its rules, so `monitored` stands in only for the bundled default.
  const isBundled = options.library === undefined && !options.release;
  return { ...options, model: "agent", harness: options.harness ?? (isBundled ? "monitored" : undefined) };
}

export function defineOpenai(command: Command): void {
  command
    .requiredOption("--upstream <url>", "the model server's base URL; HARDE_UPSTREAM_KEY replaces the clients' keys")
    .option("--retries <count>", "how often the model may try again after a refusal", wholeNumber(0, 10), 2)
    .addOption(
      new Option("--monitor", "use each request's own model as the monitor (default harness: monitored)").conflicts([
        "model",
        "modelUrl",
      ]),
    )
    .option("--store <dir>", "keep sessions here, so that those with a name outlast the process and --max-sessions");
  addServerOptions(command, 8788).action(async ({ upstream, retries, store }) => {
    const announce = announcer(command);
    const { serveModelProxy } = await import("../../runtime/adapters/model-proxy/server.ts");
    const guard = await openGuard({ ...guardOptions(command), store: store && directoryStore(store) });
    if (command.opts().monitor && !guard.needsModel) {
      await guard.close();
      throw usage(
        `the harness "${guard.harness.name}" asks no monitor`,
        "Name one that does with --harness, such as monitored.",
      );
    }
    const upstreamKey = process.env.HARDE_UPSTREAM_KEY?.trim() || undefined;
    const options = { ...serverOptions(command), upstream, upstreamKey, retries };
    const server = await serveModelProxy(guard, options);
    await runUntilStopped(server, guard, () => announce(addressOf(server, options)));
  });
}
