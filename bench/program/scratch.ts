import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { git } from "../../forge/git.ts";
import { skills } from "./built.ts";

/** A directory that lasts as long as this process. */
export function scratch(): string {
  const path = mkdtempSync(join(tmpdir(), "harde-bench-"));
  process.on("exit", () => rmSync(path, { recursive: true, force: true }));
  return path;
}

export async function commitAll(root: string): Promise<void> {
  await git(root, ["init", "--initial-branch=main"]);
  await git(root, ["add", "--all"]);
  await git(root, ["-c", "user.name=bench", "-c", "user.email=bench@example.com", "commit", "--message", "Change"]);
}

/** A repository with a copy of the bundled library, and keys that can release it. */
export async function publisher() {
  const home = scratch();
  const [root, keys, source] = [join(home, "repository"), join(home, "keys"), join(home, "releases")];
  for (const path of ["library", "skills.yaml", ".gitignore"]) {
    cpSync(new URL(`../../${path}`, import.meta.url), join(root, path), { recursive: true });
  }
  await commitAll(root);
  skills(root, "keys", "init", "--keys", keys);
  await commitAll(root);
  const release = () => skills(root, "release", "--keys", keys, "--to", source);
  return { root, source, trustRoot: join(root, "trust/root.json"), release };
}
