// Run by .ci/checks/guard.sh, in a project that has installed only harde-guard.
import assert from "node:assert/strict";
import { lstatSync, readdirSync, readFileSync } from "node:fs";

const { "": _project, ...packages } = JSON.parse(readFileSync("package-lock.json", "utf8")).packages;
const names = Object.keys(packages);
const blocks = readdirSync("node_modules", { recursive: true }).map((path) => lstatSync(`node_modules/${path}`).blocks);
const megabytes = (blocks.reduce((sum, count) => sum + count) * 512) / 1e6;
console.log(`harde-guard installs ${names.length} packages and takes ${megabytes.toFixed(1)} MB on disk`);

assert.ok(names.length <= 15, `too many packages: ${names.join(", ")}`);
assert.ok(megabytes <= 15, "it is too large");
assert.deepEqual(
  names.filter((name) => packages[name].hasInstallScript),
  [],
);
