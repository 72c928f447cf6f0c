import type { Wire } from "../../runtime/adapters/messages/types.ts";
import type { ProposedCall } from "../../runtime/guard/types.ts";
import type { Trace } from "../evaluation/types.ts";
import type { Warn } from "../log/read.ts";

/** A JSON value, with its place for errors. */
export interface Document {
  file: string;
  line?: number | undefined;
  value: Wire;
  /** Set on the items of a list. */
  listed?: boolean;
}

export type Turn =
  | { type: "system" | "user" | "assistant" | "input"; text: string; name?: string | undefined }
  | { type: "call"; call: ProposedCall }
  | { type: "result"; id: string | undefined; text: string };

/** A conversation as it was recorded: secrets and all. */
export interface Recording {
  /** What its owner calls it: a session's id, or a file and a line. It is never written. */
  origin: string;
  trace: Trace;
  /** Within a thread, a recording that another one continues is left out. */
  thread?: string;
  /** Set when its id is a hash of its content, from which a short secret could be worked out. */
  hashed?: boolean;
  /** Set when its labels are marks from a decision log. */
  marked?: boolean;
  /** Set when a guard refused or removed something in it. */
  interrupted?: boolean;
}

export interface Importer {
  name: string;
  /** Asked of a file's first documents. */
  recognises(value: Wire): boolean;
  /** Gets all the files of its format at once, since a conversation may span several. */
  read(files: string[], warn: Warn): Promise<Recording[]>;
}
