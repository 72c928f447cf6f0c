import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** A shell or two stand between a hook and its client. */
const ANCESTORS = 3;

function describe(pid: number): { parent: number; words: string[] } {
  if (process.platform === "linux") {
    const parent = /^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1];
    return { parent: Number(parent), words: readFileSync(`/proc/${pid}/cmdline`, "utf8").split("\0") };
  }
  const line = execFileSync("ps", ["-ww", "-o", "ppid=,args=", "-p", String(pid)], { encoding: "utf8" });
  const [parent, ...words] = line.trim().split(/\s+/);
  return { parent: Number(parent), words };
}

/** Inside an editor Gemini CLI reports prompts but no tool calls, and only its command line shows that mode. */
export function refuseEditorMode(): void {
  for (let pid = process.ppid, step = 0; pid > 1 && step < ANCESTORS; step++) {
    const { parent, words } = describe(pid);
    if (words.some((word) => /^--(?:experimental-)?acp(?:=true)?$/.test(word))) {
      throw new Error("in editor (ACP) mode Gemini CLI runs its tools without hooks. Use it in a terminal.");
    }
    pid = parent;
  }
}
