import { HardeError } from "../../runtime/errors.ts";
import { isRemote, parseAddress, withoutCredentials } from "../sources/address.ts";
import type { Read } from "../tuf/layout.ts";

/** Files to write, or to delete where they are null, in an order that is safe to stop in. */
export type Files = Map<string, Uint8Array | null>;

/** A destination as it was at one moment. */
export interface Visit {
  read: Read;
  /** The timestamps that it has held, if it keeps a history. */
  timestamps?(): Promise<Uint8Array[]>;
  /** Writes nothing, and gives false, if another publisher has written since that moment. */
  write(files: Files, message: string): Promise<boolean>;
}

export type Destination = () => Promise<Visit>;

/** `directory` is the repository, whose remotes and credentials a branch is reached with. */
export async function openDestination(address: string, directory: string): Promise<Destination> {
  const { place, branch } = parseAddress(address);
  if (branch) return (await import("./to-branch.ts")).toBranch(directory, place || ".", branch);
  if (place && !isRemote(place)) return (await import("./to-directory.ts")).toDirectory(place);
  const fix = "Use a directory or REMOTE#BRANCH. For a web host, publish to a directory and upload that.";
  throw new HardeError({ code: "bad-destination", message: `cannot publish to "${withoutCredentials(address)}"`, fix });
}
