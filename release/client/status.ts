import { ENGINE_VERSION } from "../../runtime/engine/index.ts";
import { HardeError, type Problem } from "../../runtime/errors.ts";
import type { Library } from "../../runtime/library/types.ts";
import { withdrawal } from "./choose.ts";
import { type Client, type Held, isWithdrawn, restore, update } from "./client.ts";
import type { ReleaseStatus } from "./options.ts";
import type { Setup } from "./setup.ts";

/** How long a start waits for the source when it has a release that it could run. */
const PATIENCE = 3000;

const NOT_HERE = {
  code: "no-release",
  message: "that release is not on this machine",
  fix: "Pull it from its source.",
};

/** Why nothing may run now, if that is so. */
export function whyUnusable({ held, verified, failure, cacheFailure, setup }: Client): HardeError | undefined {
  const causes = [failure, cacheFailure].flatMap((error) => error?.problems ?? []);
  if (!held || !verified) {
    if (cacheFailure?.code === "bad-cache") causes.reverse();
    return new HardeError(causes.length ? causes : NOT_HERE);
  }
  const { release } = held.library;
  if (isWithdrawn(verified, release, held.hash) && setup.selector.withdrawn !== "allow") {
    const others = causes.filter(({ code }) => code !== "withdrawn");
    return new HardeError([...withdrawal(verified.catalog, release).problems, ...others]);
  }
  if (Date.now() - held.confirmed > setup.maxAge) {
    const message = `release ${release} was last confirmed at ${new Date(held.confirmed).toISOString()}, past maxAge`;
    return new HardeError([{ code: "too-old", message }, ...causes]);
  }
}

export function inForce(client: Client): Held {
  const error = whyUnusable(client);
  if (error) throw error;
  return client.held as Held;
}

/**
 * The engine is the one part of a verdict that no release holds. Another one is reported, and the release still runs.
 */
export function otherEngine({ release, engine }: Library): Problem | undefined {
  if (engine === undefined || engine === ENGINE_VERSION) return undefined;
  return {
    code: "other-engine",
    message: `release ${release} was gated under engine ${engine}, and runs under ${ENGINE_VERSION}, where verdicts can differ`,
    fix:
      engine > ENGINE_VERSION
        ? "Upgrade harde."
        : "In its repository, upgrade harde, measure the difference with `skills upgrade`, and release again.",
  };
}

export function statusOf(client: Client): ReleaseStatus {
  const { held, verified, failure, cacheFailure } = client;
  const error = whyUnusable(client);
  const expired = Date.parse(verified?.timestamp.expires ?? "") <= Date.now();
  return {
    release: error ? undefined : held?.library.release,
    confirmed: held && new Date(held.confirmed).toISOString(),
    stale: Boolean(error ?? failure) || expired,
    problem: (error ?? failure ?? cacheFailure)?.problems[0] ?? (held && otherEngine(held.library)),
  };
}

/** A client with a release in force. It skips the network when the cache was confirmed within one interval. */
export async function start(setup: Setup): Promise<Client> {
  const client: Client = { setup };
  const wanted = await restore(client);
  const usable = !whyUnusable(client);
  const age = Date.now() - (client.held?.confirmed ?? 0);
  const fresh = wanted && usable && age >= 0 && age < setup.interval && setup.source?.remote;
  const patience = usable ? AbortSignal.timeout(PATIENCE) : undefined;
  if (!fresh) await update(client, patience);
  // It learnt of a withdrawal in that time, so the replacement is worth the wait.
  if (patience?.aborted && whyUnusable(client)) await update(client);
  inForce(client);
  return client;
}
