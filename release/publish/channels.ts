import semver from "semver";
import { HardeError, usage } from "../../runtime/errors.ts";
import type { Catalog, Listing } from "../../runtime/generated/catalog.ts";
import { own } from "../client/choose.ts";
import type { Edit } from "./publish.ts";

export const CHANNELS = ["stable", "canary"];

export const currentOf = ({ channels }: Catalog, channel: string): string | undefined => channels[channel]?.at(-1);
const stands = ({ releases }: Catalog, version: string | undefined) => version && !releases[version]?.withdrawn;

function listingOf({ releases }: Catalog, version: string): Listing {
  const listing = own(releases, version);
  if (listing) return listing;
  const latest = Object.keys(releases).slice(-5).join(", ");
  const fix = latest ? `The latest are ${latest}.` : "Check --to: nothing has been released there.";
  throw new HardeError({ code: "no-release", message: `there is no release "${version}"`, fix });
}

function checkStands(catalog: Catalog, version: string): void {
  const { withdrawn } = listingOf(catalog, version);
  if (!withdrawn) return;
  const message = `release ${version} was withdrawn: ${withdrawn.reason}`;
  throw new HardeError({ code: "withdrawn", message, fix: "Choose another, or make a new release." });
}

function point(catalog: Catalog, channel: string, version: string): void {
  if (currentOf(catalog, channel) !== version)
    catalog.channels[channel] = [...(catalog.channels[channel] ?? []), version];
}

/** The older release that a channel ran last and that still stands, which skips one that it was rolled back from. */
const before = (catalog: Catalog, channel: string, version: string): string | undefined =>
  catalog.channels[channel]?.findLast((each) => semver.lt(each, version) && stands(catalog, each));

/** Canary is never left behind stable, and whoever was left with no release gets this one. */
export function advance(catalog: Catalog, channel: string, version: string): void {
  point(catalog, channel, version);
  const canary = currentOf(catalog, "canary");
  if (!stands(catalog, canary) || semver.lt(canary as string, version)) point(catalog, "canary", version);
  for (const [other, { withdrawn }] of Object.entries(catalog.releases)) {
    const reaches = channel === "stable" || !catalog.channels.stable?.includes(other);
    if (withdrawn && reaches) withdrawn.replacement ??= version;
  }
}

export const promote =
  (version: string, channel = "stable"): Edit =>
  (catalog) => {
    checkStands(catalog, version);
    advance(catalog, channel, version);
    return { version, summary: `Put ${version} on ${channel}` };
  };

/** A rollback is newer metadata that names an older archive. Canary goes back too if it has the same release. */
export const rollBack =
  (wanted: string | undefined, channel = "stable"): Edit =>
  (catalog) => {
    const current = currentOf(catalog, channel);
    const version = wanted ?? (current && before(catalog, channel, current));
    if (!current || !version) {
      throw new HardeError({ code: "no-release", message: `${channel} has no earlier release to go back to` });
    }
    checkStands(catalog, version);
    if (semver.gt(version, current)) {
      throw usage(`${version} is newer than ${current}`, "Use --promote.");
    }
    for (const each of [channel, "canary"]) if (currentOf(catalog, each) === current) point(catalog, each, version);
    return { version, summary: `Roll ${channel} back from ${current} to ${version}` };
  };

export const withdraw =
  (version: string, reason = "no reason was given", named?: string): Edit =>
  (catalog) => {
    const listing = listingOf(catalog, version);
    listing.withdrawn = { reason };
    if (named) checkStands(catalog, named);
    const channels = CHANNELS.filter((channel) => catalog.channels[channel]?.includes(version));
    for (const channel of channels.filter((each) => currentOf(catalog, each) === version)) {
      const anyOther = catalog.channels[channel]?.findLast((each) => stands(catalog, each));
      const next = named ?? before(catalog, channel, version) ?? anyOther;
      if (next) point(catalog, channel, next);
    }
    // Agents that are locked to it go where its channel is. Those of stable are not sent to a canary.
    const replacement = named ?? currentOf(catalog, channels[0] ?? "stable");
    if (replacement && stands(catalog, replacement)) {
      listing.withdrawn.replacement = replacement;
      return { version, summary: `Withdraw ${version} in favour of ${replacement}` };
    }
    const warnings = ["No release can replace it, so agents that run it refuse every call until the next release."];
    return { version, summary: `Withdraw ${version}`, warnings };
  };

export const renew: Edit = (_catalog, { verified }) => {
  if (verified) return { summary: "Renew the metadata", renews: true };
  throw new HardeError({ code: "no-release", message: "there is nothing to renew", fix: "Check --to." });
};
