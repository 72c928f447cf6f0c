import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CLI } from "./built.ts";

/** A throwaway home directory with the Claude Code hook installed in it. */
export function hookHome(...flags: string[]) {
  const home = mkdtempSync(join(tmpdir(), "harde-"));
  const env = { ...process.env, HOME: home, CLAUDE_CONFIG_DIR: "" };
  const skills = (...args: string[]) => execFileSync(process.execPath, [CLI, ...args], { env });
  skills("hook", "claude-code", "--install", ...flags);
  const { hooks } = JSON.parse(readFileSync(join(home, ".claude/settings.json"), "utf8"));
  const stop = () => void skills("hook", "stop");
  return {
    home,
    env,
    command: hooks.PreToolUse[0].hooks[0].command as string,
    stop,
    close() {
      stop();
      rmSync(home, { recursive: true });
    },
  };
}
