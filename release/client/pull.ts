import { existsSync } from "node:fs";
import { HardeError } from "../../runtime/errors.ts";
import type { Lock } from "../../runtime/generated/lock.ts";
import type { Vendored } from "../../runtime/generated/vendored.ts";
import { jsonText } from "../json.ts";
import { save } from "../save.ts";
import type { Verified } from "../tuf/verify.ts";
import { withdrawal } from "./choose.ts";
import { type Client, restore, update } from "./client.ts";
import type { ReleaseOptions } from "./options.ts";
import { type Setup, setUp } from "./setup.ts";
import { inForce, otherEngine, whyUnusable } from "./status.ts";
import { recordOf } from "./trace.ts";
import { vendorFile } from "./vendor.ts";

export interface PullOptions extends ReleaseOptions {
  /** Use the cache, and do not ask the source. */
  offline?: boolean | undefined;
  /** Choose afresh and rewrite the lock. */
  update?: boolean | undefined;
  /** Where to write the release for embedding. */
  vendor?: string | undefined;
}

/** Unlike a running agent, it throws when the source cannot confirm the release. */
export async function pullLatest(setup: Setup): Promise<Client> {
  const client: Client = { setup };
  await restore(client);
  await update(client);
  if (!client.failure) return client;
  const refused = whyUnusable(client);
  if (refused) throw refused;
  const message = `the cache keeps release ${client.held?.library.release}`;
  throw new HardeError([...client.failure.problems, { code: "last-good", message }]);
}

async function pullOffline(setup: Setup): Promise<Client> {
  const client: Client = { setup };
  await restore(client);
  return client;
}

export async function pullRelease(options: PullOptions) {
  const locked = options.lock !== undefined && !options.update && existsSync(options.lock);
  const setup = setUp({ ...options, lock: locked ? options.lock : undefined });
  if (!locked) setup.selector.withdrawn = "refuse";
  const client = await (options.offline ? pullOffline(setup) : pullLatest(setup));
  const { library, archive, hash, confirmed } = inForce(client);
  // Fetched now, so that `skills show` works offline.
  const record = options.offline ? undefined : await recordOf(client, library.release);
  if (client.cacheFailure?.code === "cache-unwritable") throw client.cacheFailure;

  const { catalog, receipt } = client.verified as Verified;
  const { root, selector } = setup;
  const version = library.release;
  if (options.lock && !locked) await save(options.lock, jsonText({ format: 1, version, sha256: hash } satisfies Lock));
  if (options.vendor) {
    const embedded = Buffer.from(archive).toString("base64");
    const vendored: Vendored = { format: 1, root, receipt, channel: selector.channel, version, archive: embedded };
    await save(vendorFile(options.vendor), jsonText(vendored));
  }
  const replaced =
    locked && catalog.releases[selector.version ?? ""]?.withdrawn && withdrawal(catalog, selector.version ?? "");
  const warnings = [replaced, client.cacheFailure, client.failure].flatMap((error) => (error ? error.problems : []));
  warnings.push(...[otherEngine(library) ?? []].flat());
  return { library, record, sha256: hash, confirmed: new Date(confirmed).toISOString(), warnings };
}
