// The process that the first hook starts. What it prints to stderr before it listens is shown as the hook's failure.
import { reside } from "../runtime/adapters/hooks/resident.ts";
import { responder } from "../runtime/adapters/hooks/responder.ts";
import { messageOf } from "../runtime/errors.ts";
import { openHookGuard } from "./hook-guard.ts";
import { stopSignal } from "./server-options.ts";

const idleSeconds = Number(process.env.HARDE_HOOK_IDLE) || 1800;

// The hook that was reading our stderr has long gone when a warning is printed.
process.stderr.on("error", () => {});
await reside(responder(openHookGuard), idleSeconds * 1000, stopSignal()).catch((error) => {
  process.stderr.write(messageOf(error));
  process.exitCode = 2;
});
