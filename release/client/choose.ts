import { HardeError } from "../../runtime/errors.ts";
import type { Catalog } from "../../runtime/generated/catalog.ts";

export interface Selector {
  channel: string;
  /** One version, or a range. */
  version?: string | undefined;
  /** The hash that this one version must have. */
  sha256?: string | undefined;
  /** The range that was asked for beside a lock. */
  within?: string | undefined;
  /** What to do when only a withdrawn release fits. */
  withdrawn: "replace" | "refuse" | "allow";
}

export const own = <T>(table: Record<string, T>, key: string): T | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;

const noRelease = (message: string, fix: string) => new HardeError({ code: "no-release", message, fix });

const loadSatisfies = async () => (await import("semver/functions/satisfies.js")).default;

async function checkLock({ version = "", within }: Selector): Promise<void> {
  if (!within || (await loadSatisfies())(version, within)) return;
  const fix = "Move the lock with `skills pull --lock FILE --update`.";
  throw new HardeError({ code: "lock-mismatch", message: `the lock holds ${version}, which is not "${within}"`, fix });
}

/** The versions that fit, the channel's current one first. */
async function matching({ channels, releases }: Catalog, { channel, version }: Selector): Promise<string[]> {
  if (version && own(releases, version)) return [version];
  const history = own(channels, channel)?.toReversed();
  if (!history) throw noRelease(`there is no channel "${channel}"`, `Use one of: ${Object.keys(channels).join(", ")}.`);
  if (!version) return history;
  const satisfies = await loadSatisfies();
  const found = history.filter((candidate) => satisfies(candidate, version));
  if (found.length) return found;
  throw noRelease(`no release on ${channel} matches "${version}"`, `The current one is ${history[0]}.`);
}

export function replacementOf({ releases }: Catalog, version: string): string | undefined {
  const seen = new Set<string>();
  let next: string | undefined = version;
  while (next && releases[next]?.withdrawn) {
    if (seen.has(next)) return undefined;
    seen.add(next);
    next = releases[next]?.withdrawn?.replacement;
  }
  return next;
}

export function withdrawal(catalog: Catalog, version: string): HardeError {
  const replacement = replacementOf(catalog, version);
  return new HardeError({
    code: "withdrawn",
    message: `release ${version} was withdrawn: ${catalog.releases[version]?.withdrawn?.reason ?? "it is no longer listed"}`,
    fix: replacement ? `Use ${replacement}.` : "It has no replacement yet.",
  });
}

/** The release to run, then the ones that may stay in force while that one cannot be had. */
export async function choose(catalog: Catalog, selector: Selector): Promise<[string, ...string[]]> {
  await checkLock(selector);
  const fitting = (await matching(catalog, selector)) as [string, ...string[]];
  if (selector.withdrawn === "allow") return fitting;
  const [best, ...others] = fitting.filter((version) => !catalog.releases[version]?.withdrawn);
  if (best) return [best, ...others];
  const replacement = selector.withdrawn === "replace" && replacementOf(catalog, fitting[0]);
  if (replacement) return [replacement];
  throw withdrawal(catalog, fitting[0]);
}
