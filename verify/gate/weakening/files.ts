import { posix } from "node:path";
import picomatch from "picomatch";
import { CODEOWNERS } from "../../../forge/code-owners.ts";
import { EVIDENCE } from "../../../runtime/library/types.ts";
import type { Change } from "../change/change.ts";
import { type Finding, weakening } from "../types.ts";

/** These decide what runs in CI and who may approve. A merge rule in .gitattributes can hide an edit from the gate. */
const GUARDED = ["{.github,.gitea}/{workflows,actions}/**", ...CODEOWNERS, "**/.gitattributes"];
const RELEASE_ROOTS = "trust/";

/** Says why a change to a path outside the library needs approval, if it does. */
export function guardedPaths({ prefix, rules, before }: Change): (path: string) => "trust" | "guarded" | undefined {
  const isGuarded = picomatch([...GUARDED, ...rules.protect], { dot: true, nocase: true });
  const { upstream } = before.config;
  const trustRoot = typeof upstream === "object" && posix.normalize(upstream.root);
  return (path) => {
    if (path === trustRoot || path.startsWith(RELEASE_ROOTS)) return "trust";
    const parts = posix.join(prefix, path).split("/");
    // A glob that names a folder guards all that is in it.
    return parts.some((_, at) => isGuarded(parts.slice(0, at + 1).join("/"))) ? "guarded" : undefined;
  };
}

export function weakenedFiles(change: Change): Finding[] {
  const kindOf = guardedPaths(change);
  return change.paths.flatMap(({ path, status }) => {
    if (kindOf(path) === "trust") return weakening("trust-changed", path, `a trust root is ${status}`);
    if (path.startsWith(`${EVIDENCE}/`) && status !== "added")
      return weakening("evidence-rewritten", path, `earlier evidence is ${status}`);
    return kindOf(path) ? weakening("guarded-file", path, `a workflow or guarded file is ${status}`) : [];
  });
}
