import { existsSync } from "node:fs";
import { relative } from "node:path";
import type { Library } from "../../runtime/library/types.ts";
import { importKey } from "../../runtime/privacy/key.ts";
import { findTraffic } from "../../verify/attack/traffic.ts";
import { withDigest } from "../../verify/evaluation/digest.ts";
import { SUITES } from "../../verify/evaluation/suite.ts";
import type { Suite } from "../../verify/evaluation/types.ts";
import { suiteWithoutSecrets } from "../../verify/importers/privacy/secrets.ts";
import { findSuites } from "../evaluation/options.ts";
import { progress } from "../print.ts";

/** These runs are copied, quoted and shown to models, so secrets get stand-ins. What a library holds is published already. */
export async function openTraffic(targets: string[], { packs }: Library): Promise<Suite[]> {
  const found = await findSuites(targets, (target, root) => findTraffic(target, root, progress));
  return Promise.all(
    targets.map(async (target, at) => {
      const suite = await withDigest(found[at] as Suite);
      const isPublished = !existsSync(target) || !relative(SUITES, target).startsWith("..");
      return isPublished ? suite : suiteWithoutSecrets(suite, importKey("."), packs);
    }),
  );
}
