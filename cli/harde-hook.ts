// The command that `skills hook CLIENT --install` writes into a client's settings. It skips the argument parser.
import { fileURLToPath } from "node:url";
import { relay } from "../runtime/adapters/hooks/relay.ts";

await relay(fileURLToPath(new URL("hook-resident.js", import.meta.url)), process.argv.slice(2));
