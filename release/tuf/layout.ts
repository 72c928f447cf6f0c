/** Where a repository of releases keeps its files. These are TUF's consistent snapshots, which any client can read. */
export const TIMESTAMP = "metadata/timestamp.json";
export const metadataPath = (version: number, role: "root" | "snapshot" | "targets") =>
  `metadata/${version}.${role}.json`;
export const targetPath = (name: string, sha256: string) => `targets/${sha256}.${name}`;
export const archiveName = (version: string) => `${version}.tar`;
export const recordName = (version: string) => `${version}.json`;

/** Our own field in signed metadata: the catalog in targets, and the repository's id in a root. */
export const FIELD = "x-harde";

/** Gives a file of the repository, or nothing if it is not there. It refuses one that is longer than the limit. */
export type Read = (path: string, limit: number) => Promise<Uint8Array | undefined>;

export const SPEC_VERSION = "1.0.31";

/** TUF's dates have no fractions of a second. */
export const expiryAfter = (lifetime: number): string =>
  new Date(Date.now() + lifetime).toISOString().replace(/\.\d+Z$/, "Z");
