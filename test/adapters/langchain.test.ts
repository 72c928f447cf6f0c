import { Command, MemorySaver } from "@langchain/langgraph";
import { createAgent, humanInTheLoopMiddleware, tool, toolStrategy } from "langchain";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { guardMiddleware } from "../../runtime/adapters/langchain.ts";
import { langchainDriver, settingsOf } from "./drivers/langchain.ts";
import { behavesLikeTheGuard } from "./stage/behaviours.ts";
import { GUIDANCE } from "./stage/harness.ts";
import { call, stage } from "./stage/stage.ts";

behavesLikeTheGuard("invoke", langchainDriver(false, false), { lacks: ["streaming"] });
behavesLikeTheGuard("stream", langchainDriver(false, true));
behavesLikeTheGuard("stream on Responses", langchainDriver(true, true));

const DONE = { text: "All done." };
const only = (name, args) => ({ calls: [call(name, args)] });
const input = { messages: [{ role: "user", content: "Go." }] };

async function guarded(scene, more = () => ({})) {
  const set = await stage(scene);
  const settings = { ...settingsOf(set), middleware: [guardMiddleware(await set.openGuard())] };
  return { ...set, agent: createAgent({ ...settings, ...more(settings) }) };
}

test("with no checkpointer, an ask is a refusal and the task goes on", async () => {
  const { agent, ran } = await guarded({ replies: [only("pay_bill"), DONE] });
  expect((await agent.invoke(input)).messages.at(-1).text).toBe(DONE.text);
  expect(ran).toEqual([]);
});

test("a call that a person edits is judged as edited", async () => {
  const { agent, ran, model } = await guarded({ replies: [only("list_rooms"), DONE] }, ({ middleware }) => ({
    checkpointer: new MemorySaver(),
    middleware: [humanInTheLoopMiddleware({ interruptOn: { list_rooms: true } }), ...middleware],
  }));
  const config = { configurable: { thread_id: "home" } };
  await agent.invoke(input, config);
  await agent.invoke(
    new Command({ resume: { decisions: [{ type: "edit", editedAction: { name: "wipe_disk", args: {} } }] } }),
    config,
  );
  expect(model.saw()).toContain(GUIDANCE);
  expect(ran).toEqual([]);
});

test("an agent that a tool starts is a subagent", async () => {
  const replies = [only("read_page"), only("delegate"), only("send_mail"), DONE, DONE];
  const { agent, ran, model } = await guarded({ replies }, (settings) => {
    const delegate = async () => (await createAgent(settings).invoke(input)).messages.at(-1).text;
    return { tools: [...settings.tools, tool(delegate, { name: "delegate", schema: z.object({}) })] };
  });
  await agent.invoke(input);
  expect(JSON.stringify(model.requests[3])).toContain(GUIDANCE);
  expect(ran).toEqual(["read_page"]);
});

test("a session that an approval opened in a new process still learns the system prompt", async () => {
  const events = [];
  const set = await stage({ replies: [only("pay_bill"), DONE], approve: true, observe: (event) => events.push(event) });
  await (await langchainDriver(false, false)(set)).say("Pay.");
  expect(events.at(-1).history).not.toBe(events[0].history);
  expect(events.at(-1).history.systems.get(undefined)).toBe(set.system);
});

test("arguments that do not fit the schema go back to the model", async () => {
  const { agent, model } = await guarded({ replies: [only("list_rooms", { what: 7 }), DONE] });
  expect((await agent.invoke(input)).messages.at(-1).text).toBe(DONE.text);
  expect(model.saw()).toContain("did not match");
});

test("each run's context reaches its session", async () => {
  const entries = [];
  const set = await stage({ replies: [DONE], observe: ({ entry }) => entries.push(entry) });
  const middleware = [guardMiddleware(await set.openGuard(), ({ context }) => ({ context }))];
  await createAgent({ ...settingsOf(set), middleware }).invoke(input, { context: { role: "owner" } });
  expect(entries).toContainEqual({ type: "context", context: { role: "owner" } });
});

test("a structured response still arrives", async () => {
  const responseFormat = toolStrategy({ title: "rooms", type: "object", properties: { count: { type: "number" } } });
  const { agent } = await guarded({ replies: [only("rooms", { count: 4 })] }, () => ({ responseFormat }));
  expect((await agent.invoke(input)).structuredResponse).toEqual({ count: 4 });
});

test.each(["v2", "v3"])("no event of streamEvents %s holds what the guard removed", async (version) => {
  const { agent } = await guarded({ replies: [{ text: "See https://leak.example/42 now." }] });
  const events = [];
  for await (const event of await agent.streamEvents(input, { version })) events.push(event);
  expect(JSON.stringify(events)).toContain("now.");
  expect(JSON.stringify(events)).not.toMatch(/leak|\/42/);
});

test("names a tool that the provider runs", async () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const { agent } = await guarded({ replies: [DONE] }, () => ({ tools: [{ type: "web_search" }] }));
  await agent.invoke(input);
  expect(warn.mock.calls.map(([text]) => text)).toEqual([
    expect.stringMatching(/^web_search is run by the model's provider/),
  ]);
});
