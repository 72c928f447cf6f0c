import type { Problem } from "../../runtime/errors.ts";
import type { Duration } from "../duration.ts";

export interface ReleaseOptions {
  /** An HTTPS address, a directory, or a git URL followed by `#BRANCH`. */
  source?: string | undefined;
  /** The trust root: the path of root.json, or its parsed content. */
  root?: string | object | undefined;
  /** What `skills pull --vendor` wrote: its path, or its parsed content. With a source, it is where updates start. */
  vendored?: string | object | undefined;
  /** The default is `stable`. */
  channel?: string | undefined;
  /** One version, or a range such as `^1.2.0`. */
  version?: string | undefined;
  /** The path of what `skills pull --lock` wrote. */
  lock?: string | undefined;
  /** The default is `.harde/releases`. Processes can share one. */
  cache?: string | undefined;
  /** For a private source. The default is HARDE_RELEASE_TOKEN. */
  token?: string | undefined;
  /** Refuse every call once the release has gone unconfirmed for this long. There is no limit by default. */
  maxAge?: Duration | undefined;
  /** How often to ask the source. The default is a minute. */
  interval?: Duration | undefined;
  /** How long a download may be silent. The default is 15 seconds. */
  timeout?: Duration | undefined;
  /** Told at the start, and whenever the release or the problem changes. By default a problem is a process warning. */
  onStatus?: ((status: ReleaseStatus) => void) | undefined;
}

export interface ReleaseStatus {
  /** The version in force. There is none when calls are being refused. */
  release: string | undefined;
  /** When it was last known to be the right one. */
  confirmed: string | undefined;
  /** Whether a newer release or a withdrawal could have been missed. */
  stale: boolean;
  problem: Problem | undefined;
}
