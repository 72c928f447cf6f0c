import { chmodSync, existsSync, lstatSync, mkdirSync, statSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { writeFiles } from "../support/directory.ts";
import { home } from "./home.ts";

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
