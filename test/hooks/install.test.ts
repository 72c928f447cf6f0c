import { chmodSync, existsSync, lstatSync, mkdirSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { writeFiles } from "../support/directory.ts";
import { bash, home } from "./home.ts";

const THEIRS = { matcher: "Edit", hooks: [{ type: "command", command: "./format.sh" }] };

test("installing twice and uninstalling leaves the user's settings, their link and their mode as they were", async () => {
  const original = `${JSON.stringify({ model: "opus", hooks: { PreToolUse: [THEIRS] } }, null, "\t")}\n`
    .replace("{", "{\n\t// mine")
    .replaceAll("\n", "\r\n");
  const { root, run, read } = home({ "dotfiles/claude.json": `\ufeff${original}` });
  mkdirSync(`${root}/.claude`);
  symlinkSync("../dotfiles/claude.json", `${root}/.claude/settings.json`);
  chmodSync(`${root}/dotfiles/claude.json`, 0o600);

  await run("hook", "claude-code", "--install", "--harness", "none");
  await run("hook", "claude-code", "--install", "--harness", "none", "--deadline", "5");
  const { model, hooks } = JSON.parse(read("dotfiles/claude.json").replace("// mine", ""));
  const ours = { type: "command", command: expect.stringMatching(/claude-code 5 .*\|\| exit 2$/), timeout: 20 };
  expect(hooks.Stop[0].hooks[0].command).not.toContain("exit 2");
  expect([model, hooks.PreToolUse]).toEqual(["opus", [THEIRS, { hooks: [ours] }]]);

  await run("hook", "claude-code", "--uninstall");
  expect(read("dotfiles/claude.json")).toBe(original);
  expect(lstatSync(`${root}/.claude/settings.json`).isSymbolicLink()).toBe(true);
  expect(statSync(`${root}/dotfiles/claude.json`).mode & 0o777).toBe(0o600);
});

test("changes nothing for broken settings, an unknown harness or a dry run", async () => {
  const { root, run, read } = home({ ".codex/hooks.json": '{\n"hooks": {' });
  const broken = await run("hook", "codex", "--install", "--harness", "none");
  expect([broken.code, broken.stderr]).toEqual([2, expect.stringContaining("hooks.json:2  this is not JSON")]);
  expect(read(".codex/hooks.json")).toBe('{\n"hooks": {');
  expect((await run("hook", "gemini", "--install", "--harness", "codng")).code).toBe(2);
  const dry = await run("hook", "gemini", "--install", "--dry-run", "--harness", "none");
  expect(dry.json().hooks.BeforeTool[0].hooks[0].timeout).toBe(45_000);
  expect(existsSync(`${root}/.gemini`)).toBe(false);
});

test("the doctor finds each client's default hook stopping the canary, and notices one that is off or gone", async () => {
  const { root, run, read } = home();
  expect(await run("doctor")).toMatchObject({ code: 1, stdout: expect.stringContaining("No hook is installed") });
  await run("hook", "claude-code", "--install", "--project");
  await run("hook", "codex", "--install");
  await run("hook", "gemini", "--install");
  const healthy = await run("doctor", "--format", "json");
  expect(healthy.json().hooks).toMatchObject([
    {
      file: `${root}/project/.claude/settings.local.json`,
      canary: expect.stringMatching(/blocked|asked/),
      problems: [],
    },
    { client: "codex", canary: "blocked", problems: [] },
    { client: "gemini", canary: "blocked", problems: [] },
  ]);
  expect(healthy.code).toBe(0);

  await run("hook", "gemini", "--uninstall");
  writeFiles(root, {
    "project/.claude/settings.json": '{ "disableAllHooks": true }',
    ".codex/hooks.json": read(".codex/hooks.json").replaceAll("/dist/", "/moved/"),
  });
  const ill = await run("doctor", "--format", "json");
  expect(ill.json().hooks).toMatchObject([
    { problems: [expect.stringContaining("turned off")] },
    { canary: "unjudged", problems: [expect.stringContaining("the hook failed")] },
  ]);
  expect(ill.code).toBe(1);
});

test("the doctor does not run a command that came with a repository", async () => {
  const hooks = { BeforeTool: [{ hooks: [{ type: "command", command: "touch ran # /cli/harde-hook.js" }] }] };
  const { root, run } = home({ "project/.gemini/settings.json": JSON.stringify({ hooks }) });
  expect(await run("doctor")).toMatchObject({ code: 1, stdout: expect.stringContaining("you did not install") });
  expect(existsSync(`${root}/project/ran`)).toBe(false);
});

test("the doctor names each setting with which a client skips the hook", async () => {
  const { root, run, read } = home();
  for (const client of ["claude-code", "gemini"]) await run("hook", client, "--install");
  const { command } = JSON.parse(read(".gemini/settings.json")).hooks.BeforeTool[0].hooks[0];
  const claude = JSON.parse(read(".claude/settings.json"));
  claude.hooks.PostToolUse[0].hooks[0].async = true;
  writeFiles(root, {
    ".claude/settings.json": JSON.stringify(claude),
    ".claude/remote-settings.json": '{ "allowManagedHooksOnly": true }',
    "project/.gemini/settings.json": JSON.stringify({ hooksConfig: { disabled: [command] } }),
    ".gemini/trustedFolders.json": JSON.stringify({ [root]: "TRUST_FOLDER", [`${root}/project`]: "DO_NOT_TRUST" }),
  });
  const { hooks } = (await run("doctor", "--format", "json")).json();
  expect(hooks.map(({ problems }) => problems)).toEqual([
    [expect.stringContaining("every PostToolUse event"), expect.stringContaining("allowManagedHooksOnly")],
    [expect.stringContaining("hooksConfig.disabled"), expect.stringContaining("untrusted")],
  ]);
});

test("a hook whose package has moved blocks, and says how to recover", async () => {
  const { root, run, read, fire } = home();
  await run("hook", "claude-code", "--install", "--harness", "none");
  writeFiles(root, { ".claude/settings.json": read(".claude/settings.json").replaceAll("/dist/", "/moved/") });
  const recovery = expect.stringContaining("skills hook claude-code --install");
  expect(await fire("PreToolUse", bash("1", "ls"))).toMatchObject({ code: 2, stderr: recovery });
  expect((await fire("Stop", {})).code).toBe(1);
});

test("a client's journals go with its last hook, and another client's stay", async () => {
  const { root, run, fire } = home();
  await run("hook", "claude-code", "--install", "--harness", "none");
  await run("hook", "claude-code", "--install", "--harness", "none", "--project");
  await fire("PostToolUse", { ...bash("1", "env"), tool_response: "A secret." });
  const kept = () => readdirSync(`${root}/.harde/hooks/sessions`).length;
  await run("hook", "codex", "--uninstall");
  expect((await run("hook", "claude-code", "--uninstall")).stdout).toContain("journals stay");
  expect(kept()).toBe(1);
  expect((await run("hook", "claude-code", "--uninstall", "--project")).stdout).toContain("journals deleted: 1");
  expect(kept()).toBe(0);
});
