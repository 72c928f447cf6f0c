import semver from "semver";
import { HardeError } from "../../runtime/errors.ts";
import type { Provenance, ReleaseRecord } from "../../runtime/generated/release.ts";
import { findSkill } from "../../runtime/library/find.ts";
import { unpackLibrary } from "../archive.ts";
import { parseRecord } from "../json.ts";
import { archiveName, recordName } from "../tuf/layout.ts";
import { own } from "./choose.ts";
import { type Client, obtain } from "./client.ts";
import { inForce } from "./status.ts";

export type Trace = Provenance & { release: string };

/** Whether a file could not be fetched, as opposed to fetched and refused. */
export const isOutOfReach = (error: unknown): boolean =>
  error instanceof HardeError && ["unreachable", "stalled", "denied", "missing"].includes(error.code);

async function fetchSigned(client: Client, name: string): Promise<Uint8Array> {
  const { source, timeout } = client.setup;
  const content =
    (await obtain(client, name)) ?? (await source?.visit({ timeout }, (read) => obtain(client, name, read)));
  if (content) return content;
  throw new HardeError({ code: "missing", message: `${name} is not here`, fix: "Give the release's source too." });
}

/** A release's signed notes and provenance. */
export const recordOf = async (client: Client, version: string): Promise<ReleaseRecord> =>
  parseRecord(await fetchSigned(client, recordName(version)));

export async function provenanceOf(client: Client, skill: string): Promise<Trace | undefined> {
  const { release } = inForce(client).library;
  const provenance = own((await recordOf(client, release)).skills, skill);
  return provenance && { release, ...provenance };
}

/** The versions of a skill in earlier releases, newest first, which is where its parents are. */
export const releasedVersions = (client: Client) =>
  async function* (name: string) {
    const { release } = inForce(client).library;
    const earlier = Object.keys(client.verified?.catalog.releases ?? {}).filter((each) => semver.lt(each, release));
    const seen = new Set<string>();
    try {
      for (const version of semver.rsort(earlier)) {
        const listed = own((await recordOf(client, version)).skills, name);
        if (!listed || seen.has(listed.version + listed.digest)) continue;
        seen.add(listed.version + listed.digest);
        const library = await unpackLibrary(await fetchSigned(client, archiveName(version)), version);
        yield { skill: findSkill(library, name), where: `release ${version}` };
      }
    } catch (error) {
      // Offline, a parent is still named, as one that was not found.
      if (!isOutOfReach(error)) throw error;
    }
  };
