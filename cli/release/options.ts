import type { Command } from "commander";
import type { ReleaseOptions } from "../../release/client/options.ts";
import type { PublishOptions } from "../../release/publish/publish.ts";
import { absoluteAddress } from "../../release/sources/address.ts";
import { usage } from "../../runtime/errors.ts";

export const addPublishOptions = (command: Command): Command =>
  command
    .option("--to <destination>", "a directory, or REMOTE#BRANCH")
    .option("--keys <dir>", "the private keys (default: the secret HARDE_RELEASE_KEY)")
    .option("--expires <time>", "how long the metadata lasts (default: 14d)")
    .option("--restored", "sign what the destination holds although it has gone back to an older edition")
    .option("--dry-run", "say what would be published; it needs no key");

export function publishOptionsOf(command: Command): PublishOptions {
  const { to, keys, expires, restored, dryRun } = command.opts();
  if (to !== undefined) return { directory: process.cwd(), to, keys, expires, restored, dryRun };
  throw usage("there is no destination", "Give --to DIR or REMOTE#BRANCH.");
}

/** Which release of a source to take. The token has no flag: every user of a machine can read a command line. */
export const addPullOptions = (command: Command): Command =>
  command
    .option("--root <file>", "the trust root that the publisher gave you")
    .option("--channel <name>", "stable or canary (default: stable)")
    .option("--version <range>", "one release, or a range such as ^1.2.0")
    .option("--lock <file>", "keep to the release in this file")
    .option("--cache <dir>", "where verified releases are kept (default: .harde/releases)")
    .option("--max-age <time>", "refuse a release that has gone unconfirmed for longer, such as 7d");

export function pullOptionsOf(command: Command): ReleaseOptions {
  const { root, channel, version, lock, cache, maxAge } = command.opts();
  return { root, channel, version, lock, cache, maxAge };
}

/** For a command that can work on a release in place of a repository. */
export const addReleaseOptions = (command: Command): Command =>
  addPullOptions(
    command
      .option("--release <source>", "use the signed releases at this source", absoluteAddress)
      .option("--vendored <file>", "use the release that `skills pull --vendor` wrote"),
  );

export function releaseOptionsOf(command: Command): ReleaseOptions | undefined {
  const { release: source, vendored } = command.opts();
  const options = pullOptionsOf(command);
  if (source !== undefined || vendored !== undefined) return { ...options, source, vendored };
  // Ignoring them would run another library than the one that was meant.
  if (Object.values(options).every((value) => value === undefined)) return undefined;
  throw usage("an option needs a release", "Add --release SOURCE.");
}
