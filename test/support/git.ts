import { execFileSync } from "node:child_process";
import { directory, writeFiles } from "./directory.ts";

export const git = (root, ...args) => execFileSync("git", args, { cwd: root, encoding: "utf8", stdio: "pipe" }).trim();

export function commit(root, files = {}, message = "Change the library") {
  writeFiles(root, files);
  git(root, "add", "--all");
  git(root, "commit", "--allow-empty", "--message", message);
  return git(root, "rev-parse", "HEAD");
}

/** A real repository on `main`, with the files as its first commit. */
export function repository(files = {}) {
  const root = directory();
  git(root, "init", "--initial-branch=main");
  git(root, "config", "user.name", "test");
  git(root, "config", "user.email", "test@example.com");
  commit(root, files, "Start");
  return root;
}
