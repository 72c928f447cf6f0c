import semver from "semver";
import type { GitHub } from "../../forge/github.ts";
import { isAncestor } from "../../forge/merge.ts";
import { ENGINE_VERSION } from "../../runtime/engine/index.ts";
import type { Catalog } from "../../runtime/generated/catalog.ts";
import type { ReleaseRecord } from "../../runtime/generated/release.ts";
import { digestOf } from "../../runtime/library/digest.ts";
import { sha256, unpackLibrary } from "../archive.ts";
import { jsonText } from "../json.ts";
import { packChanges } from "../pack-changes.ts";
import { archiveName, recordName } from "../tuf/layout.ts";
import { hashOf, readTarget, type Verified } from "../tuf/verify.ts";
import type { Build } from "./build.ts";
import { behavesAlike, checkVersions, describeChanges } from "./changes.ts";
import { advance, currentOf } from "./channels.ts";
import { traceSkills } from "./provenance.ts";
import type { Change, Edit } from "./publish.ts";
import { type Published, readRecord } from "./published.ts";

export interface CutOptions {
  directory: string;
  channel?: string | undefined;
  /** Asked which pull request brought each skill, and who approved it. */
  github?: GitHub | undefined;
}

async function recordOf(build: Build, previous: ReleaseRecord | undefined, trusted: boolean, options: CutOptions) {
  const { library, commit, evidence } = build;
  const choices = library.harnesses.map(({ name, modules, trust, tools, packs }) => [
    name,
    digestOf({ modules, trust, tools, ...(packs.length > 0 && { packs }) }),
  ]);
  const packs = library.packs.map(({ manifest: { name, version }, digest }) => [
    name,
    { version, digest, ...(!build.ownPacks.includes(name) && { upstream: build.upstream }) },
  ]);
  const skills = await traceSkills(library.skills, { ...build, ...options }, trusted ? previous : undefined);
  const contents = {
    engine: ENGINE_VERSION,
    defaultHarness: library.defaultHarness,
    evidence,
    harnesses: Object.fromEntries(choices),
    skills,
    packs: Object.fromEntries(packs),
  };
  if (previous && trusted) checkVersions(previous, contents);
  return { format: 1, commit, ...describeChanges(previous, contents), ...contents } satisfies ReleaseRecord;
}

/** The entries that each pack has gained and lost since a release. */
async function packNotes({ library }: Build, { verified, read }: Published, since: string | undefined) {
  const archive = since && (await readTarget(verified as Verified, archiveName(since), read));
  const earlier = since && archive ? (await unpackLibrary(archive, since)).packs : [];
  return library.packs.flatMap((pack) => {
    const { name } = pack.manifest;
    const was = earlier.find(({ manifest }) => manifest.name === name);
    return packChanges(was, pack).map((text) => `The pack ${name} ${text}`);
  });
}

/** After a key is revoked, a thief's releases cannot be told from the publisher's, so all are withdrawn. */
function withdrawAll(catalog: Catalog): void {
  for (const listing of Object.values(catalog.releases)) listing.withdrawn = { reason: "a signing key was revoked" };
  Object.assign(catalog, { channels: {}, overrides: [] });
}

/** Running again never undoes a rollback or a withdrawal, but it does carry a canary on to stable. */
function repeat(catalog: Catalog, version: string, channel: string): Change {
  if (catalog.releases[version]?.withdrawn)
    return { summary: `Nothing has changed since ${version}, which was withdrawn` };
  if (catalog.channels[channel]?.includes(version)) return { version, summary: `Nothing has changed since ${version}` };
  advance(catalog, channel, version);
  return { version, summary: `Put ${version} on ${channel}` };
}

const isTakenBack = (catalog: Catalog, version: string, channel: string) =>
  catalog.releases[version]?.withdrawn ||
  (catalog.channels[channel]?.includes(version) && currentOf(catalog, channel) !== version);

/** Adds a build to the catalog as the next release. */
export const cutRelease =
  (build: Build, options: CutOptions): Edit =>
  async (catalog, published) => {
    const { directory, channel = "stable" } = options;
    const { verified, tainted } = published;
    const [last] = semver.rsort(Object.keys(catalog.releases));
    const listing = last ? catalog.releases[last] : undefined;
    if (tainted) withdrawAll(catalog);
    else if (last && listing) {
      if (hashOf(verified as Verified, archiveName(last)) === sha256(build.archive))
        return repeat(catalog, last, channel);
      // Jobs can finish out of order, and the slower must not take the library back.
      if (listing.commit !== build.commit && (await isAncestor(directory, build.commit, listing.commit))) {
        return { summary: `${last} was made from a later commit, so this one is not released` };
      }
    }

    const previous = last ? await readRecord(published, last) : undefined;
    const record = await recordOf(build, previous, !tainted, options);
    // New evidence, or a newer compiler, gives other bytes but must not bring the same skills back.
    if (!tainted && previous && isTakenBack(catalog, previous.version, channel) && behavesAlike(previous, record)) {
      const summary = `No skill or harness has changed since ${last}, which was withdrawn or rolled back`;
      return { summary, warnings: ["To release the same behaviour again, raise a skill's version."] };
    }
    const { version, notes } = record;
    // After a revocation the last archive may be a thief's, and need not even be there.
    notes.push(...(await packNotes(build, published, tainted ? undefined : last)));
    catalog.releases[version] = { commit: build.commit, published: new Date().toISOString() };
    // After a revocation stable has nothing else to run.
    const reached = tainted ? "stable" : channel;
    advance(catalog, reached, version);
    const added = new Map([
      [archiveName(version), build.archive],
      [recordName(version), Buffer.from(jsonText(record))],
    ]);
    const warnings = listing?.withdrawn && [
      tainted
        ? "A release key was revoked, so every earlier release is withdrawn."
        : `Check that it mends ${last}, which was withdrawn: ${listing.withdrawn.reason}`,
    ];
    return { version, summary: `Release ${version} on ${reached}`, notes, warnings, added };
  };
