import type { Command } from "commander";
import { openGuard } from "../../index.ts";
import { addGuardOptions, guardOptionsOf } from "../guard-options.ts";
import { progress } from "../print.ts";
import { addServerOptions, runUntilStopped, serverOptions } from "../server-options.ts";
import { wholeNumber } from "../values.ts";

export function defineOpenai(command: Command): void {
  command
    .requiredOption("--upstream <url>", "the model server's base URL; HARDE_UPSTREAM_KEY replaces the clients' keys")
    .option("--retries <count>", "how often the model may try again after a refusal", wholeNumber(0, 10), 2);
  addServerOptions(addGuardOptions(command), 8788).action(async ({ upstream, retries }) => {
    const { serveModelProxy } = await import("../../runtime/adapters/model-proxy/server.ts");
    const guard = await openGuard(guardOptionsOf(command));
    const upstreamKey = process.env.HARDE_UPSTREAM_KEY?.trim() || undefined;
    const options = { ...serverOptions(command), upstream, upstreamKey, retries, warn: progress };
    await runUntilStopped(command, await serveModelProxy(guard, options), guard);
  });
}
