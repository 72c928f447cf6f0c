import semver from "semver";
import type { GitHub } from "../../forge/github.ts";
import { keepRelease } from "../../forge/releases.ts";
import type { Listing } from "../../runtime/generated/catalog.ts";
import type { ReleaseRecord } from "../../runtime/generated/release.ts";
import { sha256, unpack } from "../archive.ts";
import { archiveName, recordName } from "../tuf/layout.ts";
import { readTarget, type Verified } from "../tuf/verify.ts";
import { currentOf } from "./channels.ts";
import { catalogOf, type Published, readRecord } from "./published.ts";

/** The archive holds all of them anyway. */
const MOST_NOTES = 300;
const MOST_EVIDENCE = 20;

/** Indented, it is a block of code, where no name or reason can mention anyone or load an image. */
const quoted = (lines: string[]) => lines.map((line) => `    ${line.replace(/\s+/g, " ").slice(0, 200)}`).join("\n");

function bodyOf({ commit, notes }: ReleaseRecord, { withdrawn }: Listing, archive: Uint8Array): string {
  const more = notes.length > MOST_NOTES ? [`and ${notes.length - MOST_NOTES} more`] : [];
  return [
    ...(withdrawn ? ["**Withdrawn:**", quoted([withdrawn.reason])] : []),
    "Changes:",
    quoted([...notes.slice(0, MOST_NOTES), ...more]),
    `Built from ${commit}. The archive's SHA-256 is \`${sha256(archive)}\`.`,
    "Agents get it with `skills pull`, which checks its signatures.",
  ].join("\n\n");
}

/** Makes the forge's release say what the signed metadata does, with the evidence that is new in it. Gives its page. */
export async function announce(github: GitHub, published: Published, version: string): Promise<string> {
  const catalog = catalogOf(published);
  const listing = catalog.releases[version] as Listing;
  const signed = (name: string) => readTarget(published.verified as Verified, name, published.read);
  const [archive, record] = [await signed(archiveName(version)), await readRecord(published, version)];
  const [earlier] = semver.rsort(Object.keys(catalog.releases).filter((each) => semver.lt(each, version)));
  const old = earlier ? (await readRecord(published, earlier)).evidence : [];

  const files = await unpack(archive);
  const evidence = record.evidence.filter((id) => !old.includes(id)).slice(0, MOST_EVIDENCE);
  return keepRelease(github, {
    tag: `library-v${version}`,
    commit: record.commit,
    name: `Library ${version}${listing.withdrawn ? " (withdrawn)" : ""}`,
    body: bodyOf(record, listing, archive),
    prerelease: Boolean(listing.withdrawn) || !catalog.channels.stable?.includes(version),
    latest: !listing.withdrawn && currentOf(catalog, "stable") === version,
    assets: new Map([
      [`library-${archiveName(version)}`, archive],
      [`library-${recordName(version)}`, await signed(recordName(version))],
      ...evidence.map((id) => [`evidence-${id}.json`, files.get(`evidence/${id}.json`) as Uint8Array] as const),
    ]),
  });
}
