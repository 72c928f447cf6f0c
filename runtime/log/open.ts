import { mkdirSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { withSecretRules } from "../engine/index.ts";
import { HardeError, messageOf } from "../errors.ts";
import { unwritable } from "../files/write.ts";
import type { LogEvent } from "../guard/types.ts";
import { checkOptions, type OptionKinds } from "../options.ts";
import { append, lineOf } from "./append.ts";
import { openCapture } from "./capture.ts";
import { recordOf } from "./record.ts";
import { PARTS, rotate } from "./rotate.ts";
import { secretsBySession } from "./secrets.ts";
import type { LogOptions, LogRecord } from "./types.ts";

const WARNING_PAUSE_MS = 60_000;
const MIB = 2 ** 20;

const OPTIONS: OptionKinds<LogOptions> = {
  file: ["string"],
  service: ["string"],
  maxMib: ["number"],
  captureDays: ["number"],
  captureMib: ["number"],
  spans: ["boolean"],
};

function checkLimits({ file, maxMib, captureDays, captureMib, spans }: LogOptions): void {
  const refuse = (message: string, fix?: string) => new HardeError({ code: "bad-input", message, fix });
  for (const [name, limit] of Object.entries({ maxMib, captureDays, captureMib })) {
    if (limit !== undefined && !(Number.isFinite(limit) && limit > 0))
      throw refuse(`the log's ${name} must be a number above 0, not ${limit}`);
  }
  if (!file && (captureDays || !spans)) throw refuse("the log needs a file", "Name one with --log, or in log.file.");
  if (captureMib && !captureDays) throw refuse("the capture has a size but no days", "Give --capture, or captureDays.");
}

const serviceName = ({ service }: LogOptions, { env } = process): string =>
  service || env.HARDE_SERVICE || env.OTEL_SERVICE_NAME || basename(process.cwd()) || "unnamed";

function openFile(file: string, bytes: number): (record: LogRecord) => void {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  } catch (error) {
    throw unwritable(file, error, "the log");
  }
  append(file, "");
  return (record) => {
    const deleted = append(file, lineOf(record)) < bytes / PARTS ? [] : rotate(file, bytes);
    if (deleted.length === 0) return;
    const message = `${file} has reached ${bytes / MIB} MiB, so its oldest records are deleted: ${deleted.join(", ")}`;
    process.emitWarning(message, { code: "HARDE_LOG_FULL" });
  };
}

/** A log that cannot be opened throws. One that fails later only warns: a full disk must not stop the agent. */
export async function openLog(given: string | LogOptions, inShadow: boolean) {
  const options = typeof given === "string" ? { file: given } : given;
  await checkOptions(options, "the log", OPTIONS);
  checkLimits(options);
  const { maxMib = 1024, captureDays, captureMib = 1024 } = options;
  const file = options.file && resolve(options.file);
  let warned = 0;
  function warn(error: unknown) {
    if (Date.now() - warned < WARNING_PAUSE_MS) return;
    warned = Date.now();
    process.emitWarning(`the decision log is losing records: ${messageOf(error)}`, { code: "HARDE_LOG" });
  }
  const keep = file ? openFile(file, maxMib * MIB) : undefined;
  const capture = file && captureDays ? await openCapture(file, captureDays, captureMib * MIB, warn) : undefined;
  const spans = options.spans ? await import("./spans.ts") : undefined;
  const secretsOf = secretsBySession(capture?.key);
  const writer = { service: serviceName(options), inShadow };

  function write(event: LogEvent): void {
    const secrets = secretsOf(event.history);
    const record = recordOf(event, writer, secrets);
    if (record) spans?.sendSpan(record);
    if (record) keep?.(record);
    capture?.write(event, record?.id, secrets);
  }

  return {
    write(event: LogEvent): void {
      try {
        withSecretRules(event.packs, () => write(event));
      } catch (error) {
        warn(error);
      }
    },
    close: async (): Promise<void> => capture?.close(),
  };
}
