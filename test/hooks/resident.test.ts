import { spawnSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { writeFiles } from "../support/directory.ts";
import { markerFlags, PLANTED } from "../support/marker-library.ts";
import { bash, home } from "./home.ts";

const SILENT = { code: 0, stdout: "", stderr: "", output: undefined };

async function installed(flags = [], env = {}) {
  const user = home({}, env);
  expect((await user.run("hook", "claude-code", "--install", ...markerFlags(".."), ...flags)).code).toBe(0);
  const hooks = `${user.root}/.harde/hooks`;
  const named = (suffix) => readdirSync(hooks).filter((name) => name.endsWith(suffix));
  const pid = () => Number(readFileSync(`${hooks}/${named(".pid")[0]}`, "utf8"));
  return { ...user, hooks, named, pid };
}

test("parallel first calls share one private resident, and their session survives its death", async () => {
  const { fire, hooks, pid } = await installed();
  const first = await Promise.all(["1", "2", "3"].map((id) => fire("PreToolUse", bash(id, "ls"))));
  expect(first).toEqual(Array(3).fill(SILENT));
  await fire("UserPromptSubmit", { prompt: "Tidy up." });
  await fire("PreToolUse", { ...bash("4", "ls"), agent_id: "scout" });
  for (const name of ["", ...readdirSync(hooks, { recursive: true })]) {
    // A resident that lost the race may drop its lock at any moment.
    const { mode = 0 } = statSync(`${hooks}/${name}`, { throwIfNoEntry: false }) ?? {};
    expect(mode & 0o077, name).toBe(0);
  }
  process.kill(pid(), "SIGKILL");
  const { output } = await fire("PreToolUse", bash("5", "recount"));
  expect(output.systemMessage).toContain("allowed=4 request=Tidy up.");
});

test("a hung resident blocks calls and withholds results, and the named command recovers", async () => {
  const { fire, pid, run, read, root } = await installed();
  await fire("PreToolUse", bash("1", "ls"));
  const patient = read(".claude/settings.json");
  await run("hook", "claude-code", "--install", "--deadline", "1", ...markerFlags(".."));
  process.kill(pid(), "SIGSTOP");
  const tool_response = { stdout: PLANTED, stderr: "", interrupted: false };
  const [before, after] = await Promise.all([
    fire("PreToolUse", bash("2", "ls")),
    fire("PostToolUse", { ...bash("1", "ls"), tool_response }),
  ]);
  expect(before).toMatchObject({ code: 2, stderr: expect.stringMatching(/within 1 s\n.*`skills hook stop`/) });
  expect(after.output.hookSpecificOutput.updatedToolOutput).toEqual({
    ...tool_response,
    stdout: expect.stringMatching(/^The tool ran, but its result was withheld/),
  });
  const hung = pid();
  expect((await run("hook", "stop", "--format", "json")).json()).toEqual({ stopped: [hung] });
  writeFiles(root, { ".claude/settings.json": patient });
  expect((await fire("PreToolUse", bash("3", "ls"))).code).toBe(0);
});

test("the resident leaves when idle", async () => {
  const { fire, named } = await installed([], { HARDE_HOOK_IDLE: "1" });
  expect((await fire("PreToolUse", bash("1", "forbidden"))).output.systemMessage).toContain("it is forbidden");
  await expect.poll(() => [...named(".sock"), ...named(".pid")], { timeout: 60_000 }).toEqual([]);
});

test("bad input, a lost library and a directory that others can enter all block", async () => {
  const { fire, root, hooks } = await installed();
  rmSync(`${root}/library/harnesses`, { recursive: true });
  expect(await fire("PreToolUse", "{")).toMatchObject({ code: 2, stderr: expect.stringContaining("not JSON") });
  expect(await fire("PreToolUse", bash("1", "ls"))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("markers"),
  });
  chmodSync(hooks, 0o755);
  expect(await fire("PreToolUse", bash("1", "ls"))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("chmod 700"),
  });
  chmodSync(hooks, 0o700);
});

test("in shadow nothing blocks, not even a failure, and the doctor says so", async () => {
  const { fire, run } = await installed(["--mode", "shadow"]);
  expect(await fire("PreToolUse", bash("1", "forbidden"))).toEqual(SILENT);
  expect((await fire("PreToolUse", "{")).code).toBe(1);
  expect(await run("doctor")).toMatchObject({ code: 1, stdout: expect.stringContaining("NOT blocked") });
});

const after = (response) =>
  `{"session_id":"s","hook_event_name":"PostToolUse","tool_use_id":"1","tool_name":"mcp__a__b","tool_response":${response}}`;

test("a result that is too deep, too large or cut short is withheld", async () => {
  const { fire } = await installed();
  const text = JSON.stringify(PLANTED);
  for (const depth of [300, 50_000]) {
    const deep = "[".repeat(depth) + "]".repeat(depth);
    const { output } = await fire("PostToolUse", after(`[{"type":"text","_meta":${deep},"text":${text}}]`));
    expect(output.hookSpecificOutput.updatedToolOutput[0].text).toContain("withheld");
  }
  for (const input of [after(`"${"a".repeat(65 * 2 ** 20)}"`), after(text).slice(0, -5)]) {
    expect((await fire("PostToolUse", input)).output).toMatchObject({
      continue: false,
      hookSpecificOutput: { updatedToolOutput: expect.stringContaining("withheld") },
    });
  }
});

test("a cleaned result keeps its 64-bit numbers", async () => {
  const { fire } = await installed();
  const { stdout } = await fire("PostToolUse", after(`{"id":1234567890123456789,"note":"${PLANTED}"}`));
  expect(stdout).toMatch(/"id":1234567890123456789,"note":"[^<]/);
});

test("Gemini CLI in editor mode, where no tool hook fires, has its prompts blocked", async () => {
  const { root, run, read } = home();
  await run("hook", "gemini", "--install", "--harness", "none");
  const { command } = JSON.parse(read(".gemini/settings.json")).hooks.BeforeAgent[0].hooks[0];
  const input = JSON.stringify({ session_id: "s", hook_event_name: "BeforeAgent", prompt: "Hello." });
  const underClient = (flag) =>
    spawnSync("sh", ["-c", 'sh -c "$HOOK"; exit $?', "gemini", flag], {
      input,
      encoding: "utf8",
      env: { ...process.env, HOME: root, HOOK: command },
    });
  expect(underClient("--debug").status).toBe(0);
  expect(underClient("--acp")).toMatchObject({ status: 2, stderr: expect.stringContaining("editor (ACP) mode") });
});
