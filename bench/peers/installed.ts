import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import spawn from "cross-spawn";

const HERE = fileURLToPath(new URL(".", import.meta.url));

/** A peer's folder. The peers are installed when the first is needed, and their install scripts are not run. */
export function installed(name: string): string {
  const folder = join(HERE, "node_modules", name);
  if (!existsSync(folder)) {
    spawn.sync("npm", ["install", "--prefix", HERE, "--no-package-lock", "--ignore-scripts"], {
      env: { ...process.env, NODE_EXTRA_CA_CERTS: process.env.CALLERS_CA_CERTS },
      stdio: ["ignore", 2, 2],
    });
  }
  if (!existsSync(folder)) throw new Error(`${name} could not be installed: run npm install --prefix bench/peers`);
  return folder;
}

export function importPeer(name: string, path = "") {
  installed(name);
  return import(name + path);
}
