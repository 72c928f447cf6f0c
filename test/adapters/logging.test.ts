import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { bash, home } from "../hooks/home.ts";
import { skills } from "../support/cli.ts";
import { directory } from "../support/directory.ts";
import { libraryFiles } from "../support/library.ts";
import { listening } from "../support/listening.ts";
import { scriptedModel } from "./stage/model.ts";

const SERVER = fileURLToPath(new URL("../mcp/scripted-server.mjs", import.meta.url));
const KEY = `ghp_${"a1B2c3".repeat(6)}`;
const CALL = { id: "c", name: "Bash", args: { command: `echo ${KEY}` } };
const FILES = libraryFiles({ quoting: ["trigger", "(call) => block('it says ' + call.args.command)"] });
const post = (url, body) => fetch(url, { method: "POST", body: JSON.stringify(body) });
const flagsFor = (root) => ["--library", root, "--harness", "default", "--log", "decisions.jsonl"];

/** Each proposes the call, and gives what the command printed. */
const COMMANDS = {
  async serve(cwd) {
    const server = await listening(["serve", "--port", "0", ...flagsFor(cwd)], { cwd });
    await server.post("/v1/sessions", { id: "s", new: true });
    await server.post("/v1/sessions/s/before-call", CALL);
    return (await server.stop()).output;
  },
  async "proxy openai"(cwd) {
    const model = await scriptedModel([{ calls: [CALL] }]);
    const args = ["proxy", "openai", "--upstream", model.url, "--port", "0", ...flagsFor(cwd)];
    const { url, stop } = await listening(args, { cwd });
    await post(`${url}/chat/completions`, { messages: [{ role: "user", content: "Go." }] });
    return (await stop()).output;
  },
  async "proxy mcp"(cwd) {
    const params = { name: CALL.name, arguments: CALL.args };
    const input = `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params })}\n`;
    return (await skills(["proxy", "mcp", ...flagsFor(cwd), "--", process.execPath, SERVER], { cwd, input })).stderr;
  },
};

function expectLogged(cwd) {
  const log = readFileSync(`${cwd}/decisions.jsonl`, "utf8");
  expect(JSON.parse(log.trim().split("\n").at(-1))).toMatchObject({ event: "call", tool: "Bash", verdict: "block" });
  expect(log).toContain("it says echo [secret]");
  expect(log).not.toContain(KEY);
}

test.each(Object.keys(COMMANDS))("%s logs a refusal, and prints no key that its reason quotes", async (name) => {
  const cwd = directory(FILES);
  const printed = await COMMANDS[name](cwd);
  expectLogged(cwd);
  expect(printed).not.toContain(KEY);
  if (name !== "serve") expect(printed).toContain("harde blocked Bash (quoting");
});

test("an installed hook logs to the file that was named at its installation", async () => {
  const { root, run, fire } = home();
  await run("hook", "claude-code", "--install", ...flagsFor(directory(FILES)));
  await fire("PreToolUse", bash(CALL.id, CALL.args.command));
  expectLogged(`${root}/project`);
});
