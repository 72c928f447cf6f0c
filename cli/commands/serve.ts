import { once } from "node:events";
import { type Command, Option } from "commander";
import { directoryStore, openGuard } from "../../index.ts";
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

export function define(command: Command): void {
  addServerOptions(command, 8787)
    .option("--store <dir>", "keep sessions here, so that they outlast the process and --max-sessions")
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
      const store = flags.store ? directoryStore(flags.store) : undefined;
      const guard = await openGuard({ ...serverGuardOptions(command), store });
      const server = await serveGuard(guard, { ...options, store });
      const stopped = Promise.race([stopSignal(), ...(flags.private ? [once(process.stdin.resume(), "end")] : [])]);
      await runUntilStopped(server, guard, () => announce(addressOf(server, options)), stopped);
      if (flags.private) process.stdin.destroy();
    });
}
