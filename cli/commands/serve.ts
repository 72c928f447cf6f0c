import { once } from "node:events";
import { type Command, Option } from "commander";
import { directoryStore, openGuard, type SessionStore } from "../../index.ts";
import { openApi } from "../../runtime/adapters/serve/openapi.ts";
import { serveGuard } from "../../runtime/adapters/serve/server.ts";
import { usage } from "../../runtime/errors.ts";
import { isLoopback } from "../../runtime/loopback.ts";
import {
  addressOf,
  addServerOptions,
  announcer,
  newToken,
  runUntilStopped,
  serverGuardOptions,
  serverOptions,
  stopSignal,
} from "../server-options.ts";

/** A private server ignores the environment's tokens, which the agent's tools inherit. */
function optionsOf(command: Command) {
  const options = serverOptions(command);
  if (command.opts().private) return { ...options, port: 0, token: newToken(), approverToken: newToken() };
  const { host = "", token, approverToken = newToken() } = options;
  if (!token && !isLoopback(host))
    throw usage(
      `other machines could reach "${host}"`,
      "Set HARDE_TOKEN to a long random string, or leave out --host.",
    );
  return { ...options, token: token ?? newToken(), approverToken };
}

async function openStore(place: string | undefined): Promise<(SessionStore & { close?(): void }) | undefined> {
  if (!place) return undefined;
  if (!place.includes("://")) return directoryStore(place);
  if (!/^rediss?:/.test(place)) throw usage("the store must be a directory, or a redis:// or rediss:// address");
  return (await import("../../runtime/adapters/serve/valkey-store.ts")).valkeyStore(place);
}

export function define(command: Command): void {
  addServerOptions(command, 8787)
    .addOption(
      new Option(
        "--store <place>",
        "keep sessions in this directory, or at a redis:// address that several processes share",
      ).env("HARDE_STORE"),
    )
    .addOption(
      new Option(
        "--private",
        "for a parent process: print a free port and new tokens as one line of JSON, and end with stdin",
      ).conflicts(["host", "port"]),
    )
    .option("--openapi", "print the OpenAPI file and exit")
    .action(async (flags) => {
      if (flags.openapi) return void process.stdout.write(`${JSON.stringify(openApi(), null, 2)}\n`);
      const options = optionsOf(command);
      const announce = flags.private ? (address: object) => console.log(JSON.stringify(address)) : announcer(command);
      const store = await openStore(flags.store);
      try {
        const guard = await openGuard({ ...serverGuardOptions(command), store });
        const server = await serveGuard(guard, { ...options, store });
        const stopped = Promise.race([stopSignal(), ...(flags.private ? [once(process.stdin.resume(), "end")] : [])]);
        await runUntilStopped(server, guard, () => announce(addressOf(server, options)), stopped);
        if (flags.private) process.stdin.destroy();
      } finally {
        store?.close?.();
      }
    });
}
