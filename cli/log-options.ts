import type { Command } from "commander";
import type { LogOptions } from "../runtime/log/types.ts";
import { amount } from "./values.ts";

export const addLogOptions = (command: Command): Command =>
  command
    .option("--log <file>", "append each decision to this file, without secrets")
    .option("--service <name>", "the application's name in the log (HARDE_SERVICE)")
    .option("--log-mib <size>", "past this, the oldest part of the log is deleted (default: 1024)", amount)
    .option("--capture <days>", "also keep whole conversations beside the log, for this long", amount)
    .option("--capture-mib <size>", "past this, the oldest conversations are deleted (default: 1024)", amount)
    .option("--spans", "send each decision as an OpenTelemetry span");

export function logOptionsOf(command: Command): LogOptions | undefined {
  const { log: file, service, logMib: maxMib, capture: captureDays, captureMib, spans } = command.opts();
  const options = { file, service, maxMib, captureDays, captureMib, spans };
  return Object.values(options).some((value) => value !== undefined) ? options : undefined;
}
