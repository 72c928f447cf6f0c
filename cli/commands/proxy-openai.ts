import type { Command } from "commander";
import { directoryStore, openGuard } from "../../index.ts";
import {
  addressOf,
  addServerOptions,
  announcer,
  runUntilStopped,
  serverGuardOptions,
  serverOptions,
} from "../server-options.ts";
import { wholeNumber } from "../values.ts";

export function defineOpenai(command: Command): void {
  command
    .requiredOption("--upstream <url>", "the model server's base URL; HARDE_UPSTREAM_KEY replaces the clients' keys")
    .option("--retries <count>", "how often the model may try again after a refusal", wholeNumber(0, 10), 2)
    .option("--store <dir>", "keep sessions here, so that those with a name outlast the process and --max-sessions");
  addServerOptions(command, 8788).action(async ({ upstream, retries, store }) => {
    const announce = announcer(command);
    const { serveModelProxy } = await import("../../runtime/adapters/model-proxy/server.ts");
    const guard = await openGuard({ ...serverGuardOptions(command), store: store && directoryStore(store) });
    const upstreamKey = process.env.HARDE_UPSTREAM_KEY?.trim() || undefined;
    const options = { ...serverOptions(command), upstream, upstreamKey, retries };
    const server = await serveModelProxy(guard, options);
    await runUntilStopped(server, guard, () => announce(addressOf(server, options)));
  });
}
