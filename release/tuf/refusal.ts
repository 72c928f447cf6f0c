import { type Key, Metadata, type MetadataKind, type Root } from "@tufjs/models";
import { BadVersionError, EqualVersionError, ExpiredMetadataError } from "tuf-js/dist/error.js";
import { HardeError, messageOf } from "../../runtime/errors.ts";

function isValid(key: Key | undefined, metadata: Metadata<Root>): boolean {
  try {
    key?.verifySignature(metadata);
    return key !== undefined;
  } catch {
    return false;
  }
}

type Cause = [code: string, message: string, fix?: string];

function signatureFlaw(role: string, metadata: Metadata<Root>, roots: Root[]): Cause | undefined {
  const signers = Object.keys(metadata.signatures);
  const namedBy = (root: Root) => signers.filter((id) => root.roles[role]?.keyIDs.includes(id));
  const root = roots.at(-1) as Root;
  const trusted = namedBy(root);
  const threshold = root.roles[role]?.threshold ?? 1;
  if (signers.length === 0) return ["unsigned", "it has no signature"];
  if (trusted.length === 0) {
    return roots.some((earlier) => namedBy(earlier).length)
      ? ["revoked-key", "it is signed by a key that has been revoked"]
      : ["wrong-key", "it is signed by a key that the trust root does not name", "Check the source and the root."];
  }
  if (!trusted.every((id) => isValid(root.keys[id], metadata))) {
    return ["metadata-changed", "it has changed since it was signed"];
  }
  if (trusted.length < threshold) {
    return ["too-few-signatures", `it has ${trusted.length} of the ${threshold} signatures that it needs`];
  }
}

function causeOf(error: unknown, role: string, text: string, roots: Root[]): Cause {
  if (error instanceof ExpiredMetadataError) {
    const command = error.message.includes("root") ? "skills keys renew" : "skills release --renew";
    return [
      "expired",
      error.message.replace("Final ", ""),
      `Check the clock. The publisher renews with \`${command}\`.`,
    ];
  }
  let metadata: Metadata<Root>;
  try {
    metadata = Metadata.fromJSON(role as MetadataKind.Root, JSON.parse(text));
  } catch {
    return ["metadata-changed", `it is not ${role} metadata`];
  }
  // A new root must satisfy the one before it, and itself.
  const flaw =
    signatureFlaw(role, metadata, roots) ??
    (role === "root" ? signatureFlaw(role, metadata, [metadata.signed]) : undefined);
  if (flaw) return flaw;
  if (role === "timestamp" && error instanceof BadVersionError && !(error instanceof EqualVersionError)) {
    return ["replayed", `it is older than what was accepted before (${error.message})`];
  }
  return ["mixed", `it does not belong with the other metadata (${messageOf(error)})`];
}

/** tuf-js has refused a file, and this says why: it has one error for every fault of a signature. */
export function refusal(error: unknown, file: string, text: string, roots: Root[]): HardeError {
  const role = /(\w+)\.json$/.exec(file)?.[1] ?? "";
  const [code, message, fix] = causeOf(error, role, text, roots);
  return new HardeError({ code, file, message, fix }, { cause: error });
}
