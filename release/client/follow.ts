import type { GuardOptions, LibraryFeed } from "../../runtime/guard/types.ts";
import type { Library } from "../../runtime/library/types.ts";
import { overrideOf } from "../overrides.ts";
import type { Verified } from "../tuf/verify.ts";
import { isWithdrawn, restore, update } from "./client.ts";
import type { ReleaseOptions, ReleaseStatus } from "./options.ts";
import { setUp } from "./setup.ts";
import { inForce, start, statusOf, whyUnusable } from "./status.ts";

export interface ReleaseFeed extends LibraryFeed {
  override: NonNullable<GuardOptions["override"]>;
  status(): ReleaseStatus;
  /** Asks the source now, without waiting for the interval. */
  refresh(): Promise<ReleaseStatus>;
}

function warn({ release, confirmed, stale, problem }: ReleaseStatus): void {
  if (!problem && !stale) return;
  const effect = release ? `release ${release} stays in force, last confirmed at ${confirmed}` : "calls are refused";
  const cause = problem ? [problem.file, problem.message].filter(Boolean).join(": ") : "its metadata has expired";
  process.emitWarning(`${effect}: ${cause}`, { type: "HardeWarning", code: problem?.code ?? "expired" });
}

/** Throws if there is no good release to start from. A library that `check` throws on is never put in force. */
export async function followRelease(
  options: ReleaseOptions,
  check?: (library: Library) => unknown,
): Promise<ReleaseFeed> {
  const client = await start({ ...setUp(options), check });
  const { interval, source, maxAge } = client.setup;
  const closing = new AbortController();
  const hashes = new WeakMap<Library, string>();
  let timer: NodeJS.Timeout | undefined;
  let running: Promise<unknown> = Promise.resolve();
  let told: string | undefined;

  function report(): ReleaseStatus {
    const status = statusOf(client);
    const summary = `${status.release} ${status.stale} ${status.problem?.code}`;
    if (summary !== told && !closing.signal.aborted) {
      told = summary;
      (options.onStatus ?? warn)(status);
    }
    return status;
  }

  function schedule(): void {
    clearTimeout(timer);
    if (!source || closing.signal.aborted) return;
    // Early by a random part, so that a fleet does not ask at once; and well before a healthy release gets too old.
    const wait = Math.min(interval, maxAge / 2) * (1 - Math.random() / 5);
    timer = setTimeout(() => refresh().catch(process.emitWarning), wait).unref();
  }

  function refresh(): Promise<ReleaseStatus> {
    const done = running.then(async () => {
      // On a copy, so that a withdrawal takes effect together with its replacement and no call falls between them.
      const next = { ...client };
      await restore(next);
      await update(next, closing.signal);
      Object.assign(client, next);
      return report();
    });
    running = done.then(schedule, schedule);
    return done;
  }

  report();
  schedule();
  return {
    current() {
      const { library, hash } = inForce(client);
      hashes.set(library, hash);
      return library;
    },
    withdrawn: (library) =>
      isWithdrawn(client.verified as Verified, library.release, hashes.get(library)) ||
      whyUnusable(client) !== undefined,
    override: (skill, tool) => overrideOf(client.verified?.catalog.overrides ?? [], skill, tool),
    status: () => statusOf(client),
    refresh,
    async close() {
      closing.abort();
      clearTimeout(timer);
      await running;
    },
  };
}
