import { execFileSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { directory, writeFiles } from "./directory.ts";

const CONFIG = "[user]\nname = test\nemail = test@example.com\n[maintenance]\nauto = false\n";

export const git = (root, ...args) => execFileSync("git", args, { cwd: root, encoding: "utf8", stdio: "pipe" }).trim();

export function commit(root, files = {}, message = "Change the library") {
  writeFiles(root, files);
  git(root, "add", "--all");
  return /([0-9a-f]{40,})\]/.exec(
    git(root, "-c", "core.abbrev=no", "commit", "--allow-empty", "--message", message),
  )[1];
}

/** A real repository on `main`, with the files as its first commit. */
export function repository(files = {}) {
  const root = directory();
  git(root, "init", "--template=", "--initial-branch=main");
  appendFileSync(join(root, ".git/config"), CONFIG);
  commit(root, files, "Start");
  return root;
}
