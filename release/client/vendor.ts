import { extname, join } from "node:path";
import { HardeError, messageOf } from "../../runtime/errors.ts";
import type { Vendored } from "../../runtime/generated/vendored.ts";
import { checkFormat, readJson } from "../json.ts";
import { archiveName } from "../tuf/layout.ts";
import { readTarget, type Verified, verifyReceipt } from "../tuf/verify.ts";

const FIX = "Write it again with `skills pull --vendor`.";

/** It is one JSON file, so that a bundler can take it in. */
export const vendorFile = (path: string): string => (extname(path) === ".json" ? path : join(path, "release.json"));

export const readVendored = (given: string | object): Vendored =>
  checkFormat(
    typeof given === "string" ? readJson<Vendored>(vendorFile(given), "bad-vendored", FIX) : (given as Vendored),
    "the vendored release",
  );

export async function verifyVendored(root: string, vendored: Vendored): Promise<Verified> {
  try {
    const verified = await verifyReceipt(root, vendored.receipt);
    const embedded = async () => Buffer.from(vendored.archive, "base64");
    await readTarget(verified, archiveName(vendored.version), embedded);
    return verified;
  } catch (error) {
    const problem = { code: "bad-vendored", message: "the vendored release is refused", fix: FIX };
    const causes = error instanceof HardeError ? error.problems : [{ code: "unexpected", message: messageOf(error) }];
    throw new HardeError([problem, ...causes]);
  }
}
