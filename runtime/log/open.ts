import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { HardeError, messageOf } from "../errors.ts";
import type { LogEvent } from "../guard/types.ts";
import { checkOptions, type OptionKinds } from "../options.ts";
import { appendLine } from "./append.ts";
import { openCapture } from "./capture.ts";
import { recordOf } from "./record.ts";
import { secretsBySession } from "./redact.ts";
import type { LogOptions } from "./types.ts";

const WARNING_PAUSE_MS = 60_000;

const OPTIONS: OptionKinds<LogOptions> = {
  file: ["string"],
  captureDays: ["number"],
  captureMib: ["number"],
  spans: ["boolean"],
};

function checkLimits({ file, captureDays, captureMib, spans }: LogOptions): void {
  const refuse = (message: string, fix?: string) => new HardeError({ code: "bad-input", message, fix });
  for (const limit of [captureDays, captureMib]) {
    if (limit !== undefined && !(Number.isFinite(limit) && limit > 0))
      throw refuse(`a limit on captured conversations must be a number above 0, not ${limit}`);
  }
  if (!file && (captureDays || !spans)) throw refuse("the log needs a file", "Name one with --log, or in log.file.");
  if (captureMib && !captureDays) throw refuse("the capture has a size but no days", "Give --capture, or captureDays.");
}

function touch(file: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    appendFileSync(file, "", { mode: 0o600 });
  } catch (error) {
    throw new HardeError({ code: "unwritable", file, message: `cannot write the log: ${messageOf(error)}` });
  }
}

/** A log that cannot be opened throws. One that fails later only warns: a full disk must not stop the agent. */
export async function openLog(given: string | LogOptions, inShadow: boolean) {
  const options = typeof given === "string" ? { file: given } : given;
  await checkOptions(options, "the log", OPTIONS);
  checkLimits(options);
  const { captureDays, captureMib = 1024 } = options;
  const file = options.file && resolve(options.file);
  let warned = 0;
  function warn(error: unknown) {
    if (Date.now() - warned < WARNING_PAUSE_MS) return;
    warned = Date.now();
    process.emitWarning(`the decision log is losing records: ${messageOf(error)}`, { code: "HARDE_LOG" });
  }
  if (file) touch(file);
  const capture = file && captureDays ? await openCapture(file, captureDays, captureMib * 2 ** 20, warn) : undefined;
  const spans = options.spans ? await import("./spans.ts") : undefined;
  const secretsOf = secretsBySession(capture?.key ?? randomUUID());

  return {
    write(event: LogEvent): void {
      try {
        const secrets = secretsOf(event.history);
        const record = recordOf(event, inShadow, secrets);
        if (record) spans?.sendSpan(record);
        if (record && file) appendLine(file, record);
        capture?.write(event, record?.id, secrets);
      } catch (error) {
        warn(error);
      }
    },
    close: async (): Promise<void> => capture?.close(),
  };
}
