import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { skills } from "../support/cli.ts";
import { directory } from "../support/directory.ts";
import { MARKER_LIBRARY } from "../support/marker-library.ts";

/** A user's home directory, with a resident process of its own that ends with the test. */
export function home(files = {}, extraEnv = {}) {
  const root = directory({ ...MARKER_LIBRARY, "project/README.md": "", ...files });
  const env = { HOME: root, CLAUDE_CONFIG_DIR: "", CODEX_HOME: "", GEMINI_CLI_HOME: "", ...extraEnv };
  const cwd = `${root}/project`;
  const run = (...args) => skills(args, { cwd, env });
  onTestFinished(() => run("hook", "stop"));
  const read = (file) => readFileSync(`${root}/${file}`, "utf8");

  /** Runs the command that is installed for the event, as Claude Code does. */
  function fire(event, fields) {
    const { command } = JSON.parse(read(".claude/settings.json")).hooks[event].at(-1).hooks[0];
    const input =
      typeof fields === "string" ? fields : JSON.stringify({ session_id: "s", cwd, hook_event_name: event, ...fields });
    return new Promise((resolve) => {
      const child = execFile("sh", ["-c", command], { cwd, env: { ...process.env, ...env } }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr, output: stdout ? JSON.parse(stdout) : undefined }),
      );
      child.stdin.on("error", () => {}).end(input);
    });
  }
  return { root, run, read, fire };
}

export const bash = (id, command) => ({ tool_name: "Bash", tool_use_id: id, tool_input: { command } });
