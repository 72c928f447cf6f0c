export type { LoggedDecision, LogRecord } from "../generated/log.ts";
export type { LogMark } from "../generated/mark.ts";
export type { LogRotation } from "../generated/rotation.ts";

export interface LogOptions {
  /** A JSON Lines file. Several processes may append to it. */
  file?: string | undefined;
  /** Names the application in each record. The default is HARDE_SERVICE, OTEL_SERVICE_NAME or the directory's name. */
  service?: string | undefined;
  /** The size of the file and its rotated parts together, past which the oldest part is deleted. The default is 1,024. */
  maxMib?: number | undefined;
  /** Also keeps whole conversations, in `FILE.capture/`, for this many days after their last event. */
  captureDays?: number | undefined;
  /** Past this size the oldest captured conversations are deleted. The default is 1,024. */
  captureMib?: number | undefined;
  /** Also sends each record as a span, through the OpenTelemetry SDK that the application has registered. */
  spans?: boolean | undefined;
}
