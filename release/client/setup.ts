import { HardeError } from "../../runtime/errors.ts";
import type { Lock } from "../../runtime/generated/lock.ts";
import type { Vendored } from "../../runtime/generated/vendored.ts";
import type { Library } from "../../runtime/library/types.ts";
import { milliseconds } from "../duration.ts";
import { checkFormat, readJson } from "../json.ts";
import { openSource, type Source } from "../sources/source.ts";
import { parseRoot } from "../tuf/root.ts";
import { type Cache, DEFAULT_CACHE, openCache } from "./cache.ts";
import type { Selector } from "./choose.ts";
import type { ReleaseOptions } from "./options.ts";
import { readVendored } from "./vendor.ts";

/** A client's options, checked and with their files read. */
export interface Setup {
  root: string;
  selector: Selector;
  source: Source | undefined;
  cache: Cache | undefined;
  vendored: Vendored | undefined;
  maxAge: number;
  interval: number;
  timeout: number;
  /** Throws if the caller could not run this library. */
  check?: ((library: Library) => unknown) | undefined;
}

/** Node runs a longer timer at once, and a whole request may take twenty timeouts. */
const LONGEST_WAIT = 86_400_000;

function rootText(root: ReleaseOptions["root"], vendored: Vendored | undefined): string {
  if (!root && vendored) return vendored.root;
  if (!root) {
    const fix = "Give --root, or `root`: the root.json that you got from the publisher.";
    throw new HardeError({ code: "bad-root", message: "a release cannot be trusted without a trust root", fix });
  }
  return JSON.stringify(typeof root === "string" ? readJson(root, "bad-root") : root);
}

function readLock(file: string): Pick<Lock, "version" | "sha256"> {
  const fix = "Write it with `skills pull --lock FILE --update`.";
  const { version, sha256 } = checkFormat(readJson<Lock>(file, "bad-lock", fix), file);
  if (typeof version === "string" && version && typeof sha256 === "string" && sha256) return { version, sha256 };
  throw new HardeError({ code: "bad-lock", file, message: "a lock needs a version and a sha256", fix });
}

/** A relative source is looked for in `directory`. */
export function setUp(options: ReleaseOptions, directory?: string): Setup {
  const { source, token = process.env.HARDE_RELEASE_TOKEN } = options;
  const vendored = options.vendored === undefined ? undefined : readVendored(options.vendored);
  if (!source && !vendored) {
    throw new HardeError({ code: "bad-source", message: "a release needs a `source`, or `vendored`" });
  }
  const root = rootText(options.root, vendored);
  const { signed } = parseRoot(root, typeof options.root === "string" ? options.root : undefined);
  const version = options.version ?? (source ? undefined : vendored?.version);
  const channel = options.channel ?? vendored?.channel ?? "stable";
  const locked = options.lock === undefined ? undefined : { ...readLock(options.lock), within: options.version };
  return {
    root,
    selector: { channel, version, withdrawn: "replace", ...locked },
    source: source ? openSource(source, { token, directory }) : undefined,
    cache: source ? openCache(options.cache ?? DEFAULT_CACHE, root, signed) : undefined,
    vendored,
    maxAge: milliseconds(options.maxAge ?? Infinity, "maxAge"),
    interval: Math.min(milliseconds(options.interval ?? "1m", "interval"), LONGEST_WAIT),
    timeout: Math.min(milliseconds(options.timeout ?? "15s", "timeout"), LONGEST_WAIT),
  };
}
