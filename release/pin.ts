import { join } from "node:path";
import { HardeError } from "../runtime/errors.ts";
import { decode } from "../runtime/files/text.ts";
import type { Pin } from "../runtime/generated/pin.ts";
import { readIfPresent } from "../runtime/library/tree.ts";
import type { Library, Tree } from "../runtime/library/types.ts";
import { DEFAULT_CACHE } from "./client/cache.ts";
import type { Client } from "./client/client.ts";
import { pullLatest } from "./client/pull.ts";
import { type Setup, setUp } from "./client/setup.ts";
import { inForce, start } from "./client/status.ts";
import { parseAddress } from "./sources/address.ts";
import { parseRoot } from "./tuf/root.ts";

export interface PinOptions {
  /** The repository's directory, which holds the cache and is where a relative source starts. */
  directory?: string | undefined;
  /** For the old side of a comparison, so that a change can move away from a withdrawn release. */
  allowWithdrawn?: boolean | undefined;
}

/** A pull request can change the pin's source, so the token names the one host that may see it. */
function tokenFor(source: string): string {
  const { place, web } = parseAddress(source);
  const prefix = web && URL.canParse(place) && `${new URL(place).host}=`;
  const given = process.env.HARDE_UPSTREAM_TOKEN ?? "";
  return prefix && given.startsWith(prefix) ? given.slice(prefix.length) : "";
}

async function setUpPin({ source, root, channel }: Pin, tree: Tree, { directory = "." }: PinOptions): Promise<Setup> {
  const path = root.replace(/^\.\//, "");
  const content = path.split(/[/\\]/).includes("..") ? undefined : await readIfPresent(tree, path);
  if (!content) {
    const fix = "Commit the publisher's root.json at that path.";
    throw new HardeError({ code: "bad-root", file: root, message: "the upstream's trust root is not here", fix });
  }
  parseRoot(decode(content), root);
  const cache = join(directory, DEFAULT_CACHE);
  return setUp({ source, root: JSON.parse(decode(content)), channel, cache, token: tokenFor(source) }, directory);
}

/** Exactly the pinned release, under the trust root in `tree`. It never gives another in its place. */
export async function openPin(pin: Pin, tree: Tree, options: PinOptions = {}): Promise<Client> {
  const setup = await setUpPin(pin, tree, options);
  const withdrawn = options.allowWithdrawn ? "allow" : "refuse";
  return start({ ...setup, selector: { ...setup.selector, version: pin.version, sha256: pin.sha256, withdrawn } });
}

export const resolvePin = async (pin: Pin, tree: Tree, options: PinOptions = {}): Promise<Library> =>
  inForce(await openPin(pin, tree, options)).library;

/** The pin, moved to its channel's current release. */
export async function newestPin(pin: Pin, tree: Tree, options: PinOptions = {}): Promise<Pin> {
  const { library, hash } = inForce(await pullLatest(await setUpPin(pin, tree, options)));
  return { ...pin, version: library.release, sha256: hash };
}
