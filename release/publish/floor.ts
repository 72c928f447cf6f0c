import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Metadata, MetadataKind } from "@tufjs/models";
import { HardeError, messageOf } from "../../runtime/errors.ts";
import { decode } from "../../runtime/files/text.ts";
import { sha256 } from "../archive.ts";
import type { SignedRoot } from "../keys/trust.ts";
import { save } from "../save.ts";
import { absoluteAddress } from "../sources/address.ts";
import type { Published } from "./published.ts";

/** The last timestamp that this checkout wrote to a destination, kept where the destination's writers cannot reach. */
export function lastWritten(directory: string, to: string) {
  const file = join(directory, ".harde/published", `${sha256(absoluteAddress(to)).slice(0, 16)}.json`);
  return {
    read: (): Uint8Array[] => (existsSync(file) ? [readFileSync(file)] : []),
    /** Gives warnings, since the edition is out by then. */
    keep: (timestamp: Uint8Array): Promise<string[]> =>
      save(file, timestamp).then(
        () => [],
        (error) => [`This checkout keeps no note of what it published: ${messageOf(error)}`],
      ),
  };
}

/** A timestamp's version, if it is above `least` and the root's keys signed it. Anyone may have written it. */
function versionAbove(least: number, content: Uint8Array, root: SignedRoot): number {
  try {
    const timestamp = Metadata.fromJSON(MetadataKind.Timestamp, JSON.parse(decode(content)));
    if (timestamp.signed.version <= least) return least;
    root.verifyDelegate(MetadataKind.Timestamp, timestamp);
    return timestamp.signed.version;
  } catch {
    return least;
  }
}

/** The highest version among a destination's earlier timestamps. Agents may have seen it, and take nothing lower. */
export function floorOf(earlier: Uint8Array[], { roots, rootsThere, tainted }: Published): number {
  let floor = 0;
  for (const root of roots.slice(tainted ? -1 : Math.max(rootsThere - 1, 0))) {
    for (const content of earlier) floor = versionAbove(floor, content, root);
  }
  return floor;
}

/** An old edition that was put back still verifies, and signing it again would undo the withdrawals since. */
export function checkNotRestored({ verified }: Published, floor: number): void {
  const version = verified?.timestamp.version ?? 0;
  if (version >= floor) return;
  throw new HardeError({
    code: "restored",
    message: `the destination has gone back from edition ${floor} to ${version}, so it was not signed again`,
    fix: "Put the latest edition back. If that is lost, add --restored, and repeat every withdrawal made since.",
  });
}
