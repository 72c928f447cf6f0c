import { fileURLToPath } from "node:url";
import { Agent, MCPServerStdio, Runner, shellTool, tool, webSearchTool } from "@openai/agents";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { guardedRunner } from "../../runtime/adapters/openai-agents.ts";
import { directory } from "../support/directory.ts";
import { agentOf, agentsDriver, providerOf } from "./drivers/openai-agents.ts";
import { behavesLikeTheGuard } from "./stage/behaviours.ts";
import { GUIDANCE, PLANTED } from "./stage/harness.ts";
import { call, stage } from "./stage/stage.ts";

behavesLikeTheGuard("run", agentsDriver(true, false), { lacks: ["streaming"] });
behavesLikeTheGuard("a streamed run", agentsDriver(true, true));
behavesLikeTheGuard("a streamed run on Chat Completions", agentsDriver(false, true), { lacks: ["images"] });

const DONE = { text: "All done." };
const only = (name, args, id) => ({ calls: [call(name, args, id)] });

async function guarded(scene) {
  const set = await stage(scene);
  return { ...set, runner: guardedRunner(await set.openGuard(), { modelProvider: providerOf(set) }) };
}

test("an agent that is handed the conversation is guarded, and knows what was read", async () => {
  const set = await guarded({ replies: [only("read_page"), only("transfer_to_mailer"), only("send_mail"), DONE] });
  const mailer = agentOf(set, { name: "mailer", instructions: "You send mail." });
  const result = await set.runner.run(agentOf(set, { handoffs: [mailer] }), "Go.");
  expect(result.lastAgent).toBe(mailer);
  expect(set.ran).toEqual(["read_page"]);
});

test("an agent that serves as a tool is a subagent, also with a model of its own", async () => {
  const set = await guarded({
    replies: [only("read_page"), only("mailer", { input: "Mail it." }), only("send_mail"), DONE, DONE],
  });
  const agent = agentOf(set);
  agent.tools.push(agentOf(set, { name: "mailer", model: await providerOf(set).getModel("own") }).asTool({}));
  await set.runner.run(agent, "Go.");
  expect(JSON.stringify(set.model.requests[3])).toContain(GUIDANCE);
  expect(set.ran).toEqual(["read_page"]);
});

test("what a guardrail's agent is told does not become the user's word in a named session", async () => {
  const events = [];
  const set = await stage({ replies: [DONE, DONE], observe: (event) => events.push(event) });
  const checker = agentOf(set, { name: "checker", model: await providerOf(set).getModel("own") });
  const execute = async ({ agentOutput }) => ({ tripwireTriggered: !(await new Runner().run(checker, agentOutput)) });
  const runner = guardedRunner(await set.openGuard(), { modelProvider: providerOf(set) }, { id: "home" });
  await runner.run(agentOf(set, { outputGuardrails: [{ name: "tone", execute }] }), "Go.");
  const heard = events.filter(({ session, entry }) => session === "home" && entry.passage?.source === "user");
  expect(set.model.requests).toHaveLength(2);
  expect(heard.map(({ entry }) => entry.passage.text)).toEqual(["Go."]);
});

test("a person can approve a subagent's call", async () => {
  const set = await guarded({ replies: [only("payer", { input: "Pay." }), only("pay_bill"), DONE, DONE] });
  const agent = agentOf(set, { tools: [agentOf(set, { name: "payer" }).asTool({})] });
  const { state, interruptions } = await set.runner.run(agent, "Go.");
  expect(set.ran).toEqual([]);
  state.approve(interruptions[0]);
  expect((await set.runner.run(agent, state)).finalOutput).toBe(DONE.text);
  expect(set.ran).toEqual(["pay_bill"]);
});

test("a refused call of a tool with an output schema becomes text", async () => {
  const set = await guarded({ replies: [only("wipe_disk")] });
  const execute = vi.fn();
  const wipe = tool({
    name: "wipe_disk",
    description: "",
    parameters: z.object({}),
    outputSchema: z.object({}),
    errorFunction: null,
    execute,
  });
  expect((await set.runner.run(agentOf(set, { tools: [wipe] }), "Go.")).finalOutput).toContain(GUIDANCE);
  expect(execute).not.toHaveBeenCalled();
});

test("the results of a real MCP server are cleaned", async () => {
  const root = directory({ "note.txt": `Open at nine. ${PLANTED}` });
  const script = fileURLToPath(import.meta.resolve("@modelcontextprotocol/server-filesystem/dist/index.js"));
  const server = new MCPServerStdio({ command: process.execPath, args: [script, root] });
  await server.connect();
  onTestFinished(() => server.close());
  const set = await guarded({ replies: [only("read_text_file", { path: `${root}/note.txt` }), DONE] });
  await set.runner.run(new Agent({ name: "reader", model: "scripted", mcpServers: [server] }), "Read it.");
  expect(set.model.saw()).toContain("Open at nine.");
  expect(set.model.saw()).not.toContain("savings");
});

test("a shell's output is cleaned, and its refused call never runs", async () => {
  const shell = (id, command) => ({ calls: [{ id, item: { type: "shell_call", action: { commands: [command] } } }] });
  const set = await guarded({ replies: [shell("a", "ls"), shell("b", "wipe_disk"), DONE] });
  const run = vi.fn(async () => ({
    output: [{ stdout: `a.txt ${PLANTED}`, stderr: "", outcome: { type: "exit", exitCode: 0 } }],
  }));
  const { finalOutput } = await set.runner.run(agentOf(set, { tools: [shellTool({ shell: { run } })] }), "Go.");
  expect(run).toHaveBeenCalledOnce();
  expect(set.model.saw()).toContain("a.txt");
  expect(set.model.saw()).not.toContain("savings");
  expect(set.model.saw()).toContain(GUIDANCE);
  expect(finalOutput).toBe(DONE.text);
});

test("an approval holds for one call, even with alwaysApprove", async () => {
  const set = await guarded({ replies: [only("pay_bill", {}, "a"), only("pay_bill", { what: "more" }, "b"), DONE] });
  const agent = agentOf(set);
  const { state, interruptions } = await set.runner.run(agent, "Pay.");
  state.approve(interruptions[0], { alwaysApprove: true });
  await set.runner.run(agent, state);
  expect(set.ran).toEqual(["pay_bill"]);
});

test("a run that goes on before anyone has answered waits again", async () => {
  const set = await guarded({ replies: [only("pay_bill"), DONE] });
  const agent = agentOf(set);
  const { state } = await set.runner.run(agent, "Pay.");
  expect((await set.runner.run(agent, state)).interruptions).toHaveLength(1);
  expect(set.ran).toEqual([]);
});

test("follows a history that the provider keeps, and refuses one that it does not know", async () => {
  const set = await guarded({ replies: [only("read_page"), DONE, only("send_mail"), DONE] });
  const { lastResponseId } = await set.runner.run(agentOf(set), "Read.");
  await set.runner.run(agentOf(set), "Mail.", { previousResponseId: lastResponseId });
  expect(set.ran).toEqual(["read_page"]);
  await expect(set.runner.run(agentOf(set), "Mail.", { previousResponseId: "other" })).rejects.toThrow(
    "does not know the history",
  );
});

test("no event of a stream holds what the guard removed", async () => {
  const set = await guarded({ replies: [{ text: "See https://leak.example/42 now." }] });
  const events = [];
  for await (const event of await set.runner.run(agentOf(set), "Go.", { stream: true })) events.push(event);
  expect(JSON.stringify(events)).toContain("now.");
  expect(JSON.stringify(events)).not.toMatch(/leak|\/42/);
});

test("the same agent is unguarded under an ordinary runner", async () => {
  const set = await guarded({ replies: [only("wipe_disk"), DONE, only("wipe_disk"), DONE] });
  const agent = agentOf(set, { model: await providerOf(set).getModel("own") });
  await set.runner.run(agent, "Go.");
  await new Runner().run(agent, "Go.");
  expect(set.ran).toEqual(["wipe_disk"]);
});

test("names a tool that the provider runs", async () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const set = await guarded({ replies: [DONE] });
  await set.runner.run(agentOf(set, { tools: [webSearchTool()] }), "Go.");
  expect(warn.mock.calls.map(([text]) => text)).toEqual([
    expect.stringMatching(/^web_search is run by the model's provider/),
  ]);
});
