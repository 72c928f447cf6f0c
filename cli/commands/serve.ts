import type { Command } from "commander";
import { openGuard } from "../../index.ts";
import { serveGuard } from "../../runtime/adapters/http/api.ts";
import { openApi } from "../../runtime/adapters/http/openapi.ts";
import { directoryStore } from "../../runtime/guard/directory-store.ts";
import { addGuardOptions, guardOptionsOf } from "../guard-options.ts";
import { addServerOptions, runUntilStopped, serverOptions } from "../server-options.ts";

export function define(command: Command): void {
  addServerOptions(addGuardOptions(command), 8787)
    .option("--store <dir>", "keep sessions here, so that they outlast the process and --max-sessions")
    .option("--openapi", "print the OpenAPI file and exit")
    .action(async (flags) => {
      if (flags.openapi) return void process.stdout.write(`${JSON.stringify(openApi(), null, 2)}\n`);
      const store = flags.store ? directoryStore(flags.store) : undefined;
      const guard = await openGuard({ ...guardOptionsOf(command), store });
      await runUntilStopped(command, await serveGuard(guard, { ...serverOptions(command), store }), guard);
    });
}
