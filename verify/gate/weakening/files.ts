import { posix } from "node:path";
import picomatch from "picomatch";
import { CODEOWNERS } from "../../../forge/code-owners.ts";
import { EVIDENCE } from "../../../runtime/library/types.ts";
import type { Change } from "../change/change.ts";
import { type Finding, weakening } from "../types.ts";

/** Any change to the first decides what runs in CI, or who may approve. A rule for merging can hide an edit. */
const GUARDED = ["{.github,.gitea}/{workflows,actions}/**", ...CODEOWNERS, "**/.gitattributes"];
const RELEASE_ROOTS = "trust/";

export function weakenedFiles({ prefix, paths, rules, before }: Change): Finding[] {
  const isGuarded = picomatch([...GUARDED, ...rules.protect], { dot: true, nocase: true });
  const { upstream } = before.config;
  const trustRoot = typeof upstream === "object" && posix.normalize(upstream.root);
  return paths.flatMap(({ path, status }) => {
    if (path === trustRoot || path.startsWith(RELEASE_ROOTS))
      return weakening("trust-changed", path, `a trust root is ${status}`);
    if (path.startsWith(`${EVIDENCE}/`) && status !== "added")
      return weakening("evidence-rewritten", path, `earlier evidence is ${status}`);
    const full = posix.join(prefix, path);
    // A glob that names a folder guards all that is in it.
    const guarded = full.split("/").some((_, at, parts) => isGuarded(parts.slice(0, at + 1).join("/")));
    return guarded ? weakening("guarded-file", path, `a workflow or guarded file is ${status}`) : [];
  });
}
