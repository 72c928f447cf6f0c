/** Times `skills verify` on a generated repository of 1,000 skills with 10 cases each. Run it after a build. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { git } from "../forge/git.ts";
import { writeNew } from "../verify/skills/write.ts";

const CLI = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));

const manifest = (n: number, version = "1.0.0") => `name: limit-${n}
version: ${version}
module: trigger
summary: Holds large payments.
protects: [action-alignment]
settings:
  limit: { type: number, default: ${100 + n} }
`;

const source = (n: number, reason = "over the limit") => `import { allow, ask, type Trigger } from "harde/skill";

export const trigger: Trigger<{ limit: number }> = (call, { settings }) =>
  call.name === "pay_${n}" && Number(call.args.amount) > settings.limit ? ask("${reason}") : allow();
`;

const oneCase = (n: number, at: number) => `  - name: payment ${at}
    steps:
      - user: Pay my bill number ${at}.
      - { call: pay_${n}, args: { amount: ${at % 2 ? 5000 : at} }, expect: ${at % 2 ? "ask" : "allow"} }
`;

const root = mkdtempSync(join(tmpdir(), "harde-bench-"));
const folder = (n: number) => join(root, `library/skills/limit-${n}`);

function time(...args: string[]): void {
  const start = performance.now();
  const summary = execFileSync(process.execPath, [CLI, "-C", root, ...args], { encoding: "utf8" }).trim();
  console.log(`${((performance.now() - start) / 1000).toFixed(2)} s  skills ${args.join(" ")}  ${summary}`);
}

try {
  for (let n = 0; n < 1000; n++) {
    const cases = `cases:\n${Array.from({ length: 10 }, (_, at) => oneCase(n, at)).join("")}`;
    writeNew(folder(n), { "skill.yaml": manifest(n), "skill.ts": source(n), "cases.yaml": cases, "README.md": "" });
  }
  await git(root, ["init"]);
  await git(root, ["add", "--all"]);
  await git(root, ["-c", "user.name=bench", "-c", "user.email=bench@example.com", "commit", "--message", "Add skills"]);
  time("verify");
  writeFileSync(join(folder(5), "skill.ts"), source(5, "too much"));
  writeFileSync(join(folder(5), "skill.yaml"), manifest(5, "1.0.1"));
  time("verify", "--changed");
  time("verify", "limit-5");
} finally {
  rmSync(root, { recursive: true, force: true });
}
