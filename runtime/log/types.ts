export type { LoggedDecision, LogRecord } from "../generated/log.ts";
export type { LogMark } from "../generated/mark.ts";

export interface LogOptions {
  /** A JSON Lines file. Several processes may append to it. */
  file?: string | undefined;
  /** Also keeps whole conversations, in `FILE.capture/`, for this many days after their last event. */
  captureDays?: number | undefined;
  /** Past this size the oldest captured conversations are deleted. The default is 1,024. */
  captureMib?: number | undefined;
  /** Also sends each record as a span, through the OpenTelemetry SDK that the application has registered. */
  spans?: boolean | undefined;
}
