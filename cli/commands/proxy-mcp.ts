import type { Command } from "commander";
import { openGuard } from "../../index.ts";
import { readServers, remoteAt } from "../../runtime/adapters/mcp/config.ts";
import { hub } from "../../runtime/adapters/mcp/hub.ts";
import type { Connect } from "../../runtime/adapters/mcp/protocol.ts";
import { connectTo } from "../../runtime/adapters/mcp/servers.ts";
import { shareWithSiblings } from "../../runtime/adapters/mcp/siblings.ts";
import { proxyOverStdio } from "../../runtime/adapters/mcp/stdio.ts";
import { usage } from "../../runtime/errors.ts";
import { addGuardOptions, guardOptionsOf } from "../guard-options.ts";
import { progress } from "../print.ts";
import { addServerOptions, runUntilStopped, serverOptions, stopSignal } from "../server-options.ts";

async function upstreamOf([command, ...args]: string[], { url, config }: Record<string, string>): Promise<Connect> {
  if ([command, url, config].filter(Boolean).length === 1) {
    if (command) return connectTo({ command, args });
    if (url) return connectTo(remoteAt(url));
    if (config)
      return hub(new Map([...(await readServers(config))].map(([name, server]) => [name, connectTo(server)])));
  }
  throw usage("name the server in exactly one way", "Give `-- COMMAND…`, `--url URL`, or `--config FILE` for several.");
}

export function defineMcp(command: Command): void {
  addServerOptions(addGuardOptions(command))
    .usage("[options] -- COMMAND…")
    .argument("[command...]", "a server that speaks over stdio")
    .option("--url <url>", "a server that speaks streamable HTTP")
    .option("--config <file>", "several servers, as an mcpServers file")
    .option("--isolated", "do not share what is read with the other proxies that the same client starts")
    .addHelpText("after", "\nThe proxy speaks over stdio, or with --port over streamable HTTP at /mcp.")
    .action(async (words, flags) => {
      const options = { connect: await upstreamOf(words, flags), report: progress };
      const guard = await openGuard(guardOptionsOf(command));
      if (flags.port !== undefined) {
        const { proxyOverHttp } = await import("../../runtime/adapters/mcp/http.ts");
        return runUntilStopped(command, await proxyOverHttp(guard, { ...options, ...serverOptions(command) }), guard);
      }
      try {
        const own = await guard.session();
        const sharing = flags.isolated ? undefined : shareWithSiblings(own);
        await proxyOverStdio({ ...options, session: sharing?.session ?? own }, stopSignal());
        sharing?.leave();
      } finally {
        await guard.close();
      }
    });
}
