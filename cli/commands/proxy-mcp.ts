import { type Command, Option } from "commander";
import { type Guard, openGuard } from "../../index.ts";
import { readServers, remoteAt } from "../../runtime/adapters/mcp/config.ts";
import { hub } from "../../runtime/adapters/mcp/hub.ts";
import type { Connect } from "../../runtime/adapters/mcp/protocol.ts";
import { connectTo } from "../../runtime/adapters/mcp/servers.ts";
import { shareWithSiblings } from "../../runtime/adapters/mcp/siblings.ts";
import { proxyOverStdio } from "../../runtime/adapters/mcp/stdio.ts";
import { usage } from "../../runtime/errors.ts";
import { progress } from "../print.ts";
import {
  addressOf,
  addServerOptions,
  announcer,
  describeAddress,
  runUntilStopped,
  serverGuardOptions,
  serverOptions,
  stopSignal,
} from "../server-options.ts";
import { wholeNumber } from "../values.ts";

async function upstreamOf([command, ...args]: string[], { url, config }: Record<string, string>): Promise<Connect> {
  if ([command, url, config].filter(Boolean).length === 1) {
    if (command) return connectTo({ command, args });
    if (url) return connectTo(remoteAt(url));
    if (config)
      return hub(new Map([...(await readServers(config))].map(([name, server]) => [name, connectTo(server)])));
  }
  throw usage("name the server in exactly one way", "Give `-- COMMAND…`, `--url URL`, or `--config FILE` for several.");
}

/** Over stdio, metrics and approvals have a port of their own. A plain proxy loads no HTTP server. */
async function overseeStdio(command: Command, guard: Guard) {
  const { adminPort: port } = command.opts();
  const options = { ...serverOptions(command), port };
  if (port === undefined && !options.waitMs) return undefined;
  if (port === undefined && !options.webhook)
    throw usage("nobody could answer a call that waits", "Add --admin-port or --webhook.");
  const { oversee } = await import("../../runtime/adapters/http/oversight.ts");
  const { listen } = await import("../../runtime/adapters/http/server.ts");
  const oversight = oversee(guard, options);
  const server =
    port === undefined
      ? undefined
      : await listen(
          oversight.app(() => 1),
          options,
        );
  if (server) progress(describeAddress(addressOf(server, options)));
  return { guard: oversight.guard, approvers: options.waitMs ? oversight.approvals : undefined, server };
}

export function defineMcp(command: Command): void {
  addServerOptions(command)
    .usage("[options] -- COMMAND…")
    .argument("[command...]", "a server that speaks over stdio")
    .option("--url <url>", "a server that speaks streamable HTTP")
    .option("--config <file>", "several servers, as an mcpServers file")
    .option("--isolated", "do not share what is read with the other proxies that the same client starts")
    .addOption(
      new Option("--admin-port <port>", "over stdio, serve /metrics and /v1/approvals here")
        .argParser(wholeNumber(0, 65_535))
        .conflicts("port"),
    )
    .addHelpText("after", "\nThe proxy speaks over stdio, or with --port over streamable HTTP at /mcp.")
    .action(async (words, flags) => {
      const options = { connect: await upstreamOf(words, flags), report: progress };
      const guard = await openGuard(serverGuardOptions(command));
      if (flags.port !== undefined) {
        const { proxyOverHttp } = await import("../../runtime/adapters/mcp/http.ts");
        const all = { ...options, ...serverOptions(command) };
        const server = await proxyOverHttp(guard, all);
        return runUntilStopped(server, guard, () => announcer(command)(addressOf(server, all)));
      }
      const oversight = await overseeStdio(command, guard);
      try {
        const own = await (oversight?.guard ?? guard).session();
        const sharing = flags.isolated ? undefined : shareWithSiblings(own);
        await proxyOverStdio(
          { ...options, approvers: oversight?.approvers, session: sharing?.session ?? own },
          stopSignal(),
        );
        sharing?.leave();
      } finally {
        await oversight?.server?.close();
        await guard.close();
      }
    });
}
