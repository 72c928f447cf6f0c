/** What a coding agent waits for before each shell command. Both hooks run in a throwaway home directory. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { installed } from "../peers/installed.ts";
import { hookHome } from "../program/hook-home.ts";
import type { Rows } from "../program/rows.ts";
import { elapsedMs, median, race } from "../program/timing.ts";

const REFUSAL = /"(deny|ask)"/;

export async function* measure(): Rows {
  const peerScript = join(installed("cc-safety-net"), "dist/bin/cc-safety-net.js");
  const { home, env, command: ours, stop, close } = hookHome();
  const theirs = `'${process.execPath}' '${peerScript}' hook --claude-code`;
  function judge(hook: string, id: number, command = `git log -${id} | head`): string {
    const call = { tool_name: "Bash", tool_use_id: `t${id}`, tool_input: { command } };
    const input = JSON.stringify({ session_id: "s", cwd: home, hook_event_name: "PreToolUse", ...call });
    return execFileSync("sh", ["-c", hook], { env, input, cwd: home, encoding: "utf8" });
  }
  const passes = (hook: string, id: number) => assert.doesNotMatch(judge(hook, id), REFUSAL);
  try {
    const firsts = [];
    for (let turn = 1000; turn < 1007; turn++) {
      stop();
      firsts.push(await elapsedMs(() => passes(ours, turn)));
    }
    // A hook that had not understood the payload would be quick.
    for (const hook of [ours, theirs]) assert.match(judge(hook, 2000, "git push --force origin main"), REFUSAL);
    const { bare, harde, peer } = await race(61, {
      bare: (turn) => passes(`'${process.execPath}' -e 0`, turn),
      harde: (turn) => passes(ours, turn),
      peer: (turn) => passes(theirs, turn),
    });
    yield {
      what: "a warm coding-agent hook, over `node -e 0`",
      figure: [harde - bare, "ms"],
      beside: { "cc-safety-net": [peer - bare, "ms"] },
      goal: { atMost: (peer - bare) / 2, from: "half of the peer" },
    };
    yield { what: "the first hook, which starts the resident", figure: [median(firsts), "ms"] };
  } finally {
    close();
  }
}
