import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { parseDocument } from "../../runtime/files/document.ts";
import { writeAtomically } from "../../runtime/files/write.ts";
import { format, type HeldOutUse } from "../../runtime/generated/held-out-use.ts";
import { workTree } from "../../runtime/library/tree.ts";
import { readEvidence } from "../../verify/evaluation/evidence.ts";
import { shortHash } from "../../verify/short-hash.ts";

const LEDGER = ".harde/held-out";

type Use = Omit<HeldOutUse, "format">;

const nameOf = ({ run, harness }: Use) => `${LEDGER}/${shortHash([run, harness])}.json`;

export async function recordUse(root: string, use: Use): Promise<void> {
  await mkdir(join(root, LEDGER), { recursive: true });
  await writeAtomically(join(root, LEDGER, ".gitignore"), "*\n");
  await writeAtomically(join(root, nameOf(use)), `${JSON.stringify({ format: 1, ...use })}\n`);
}

/**
 * How often other winners were scored on these suites' held-out cases. The ledger knows this clone's searches, and
 * committed evidence carries the count to other clones. A suite that has grown, or was renamed, is still the same.
 */
export async function earlierUses(root: string, use: Use): Promise<number> {
  const tree = workTree(root);
  const overlaps = ({ suites }: Pick<Use, "suites">) =>
    suites.some((one) => use.suites.some(({ name, digest }) => one.name === name || one.digest === digest));
  const paths = (await tree.list(LEDGER)).map(({ path }) => path);
  const others = paths.filter((path) => path.endsWith(".json") && path !== nameOf(use));
  const local = (await tree.read(others))
    .map((content, at) => parseDocument(format, content, others[at] as string))
    .filter(overlaps);
  const committed = (await readEvidence(tree)).filter(overlaps).flatMap(({ synthesis }) => synthesis ?? []);
  const elsewhere = committed.filter(({ run }) => run !== use.run && !local.some((one) => one.run === run));
  const runs = new Set(elsewhere.map(({ run }) => run)).size;
  return local.length + Math.max(runs, ...elsewhere.map(({ heldOutUses }) => heldOutUses + 1));
}
