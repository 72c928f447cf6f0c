import { createOpenAI } from "@ai-sdk/openai";
import * as ai7 from "ai";
import * as ai6 from "ai6";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { withGuard } from "../../runtime/adapters/ai.ts";
import { directoryStore } from "../../runtime/guard/directory-store.ts";
import { directory } from "../support/directory.ts";
import { aiDriver, modelOf, settingsOf } from "./drivers/ai.ts";
import { behavesLikeTheGuard } from "./stage/behaviours.ts";
import { GUIDANCE, PLANTED } from "./stage/harness.ts";
import { call, stage } from "./stage/stage.ts";

const DONE = { text: "All done." };
const prompt = "Look after things.";

describe.each([
  [6, ai6],
  [7, ai7],
])("AI SDK %i", (_, sdk) => {
  behavesLikeTheGuard("generateText", aiDriver(sdk, false), { lacks: ["streaming"] });
  behavesLikeTheGuard("streamText", aiDriver(sdk, true));

  async function guarded(scene, change = () => {}) {
    const set = await stage(scene);
    const [guard, settings] = [await set.openGuard(), settingsOf(sdk, set)];
    change(settings, set, guard);
    return { ...set, settings: { ...withGuard(guard, settings), prompt } };
  }

  test("a generator tool still streams its steps, and its last is cleaned", async () => {
    const { settings, model } = await guarded({ replies: [{ calls: [call("read_page")] }, DONE] }, ({ tools }) => {
      tools.read_page.execute = async function* () {
        yield "loading";
        yield `Loaded. ${PLANTED}`;
      };
    });
    const outputs = [];
    for await (const part of sdk.streamText(settings).fullStream) if (part.preliminary) outputs.push(part.output);
    expect(outputs[0]).toBe("loading");
    expect(model.saw()).toContain("Loaded.");
    expect(model.saw()).not.toContain("savings");
  });

  test("a JSON result stays JSON, and the application keeps the original", async () => {
    const { settings, model } = await guarded({ replies: [{ calls: [call("read_page")] }, DONE] }, ({ tools }) => {
      tools.read_page = sdk.tool({
        inputSchema: z.object({ page: z.number().default(1) }),
        execute: async () => ({ hours: 9, note: PLANTED }),
      });
    });
    const { steps } = await sdk.generateText(settings);
    expect(JSON.parse(model.requests[1].input.at(-1).output)).toEqual({
      hours: 9,
      note: expect.not.stringContaining("savings"),
    });
    expect(steps[0].toolResults[0].output.note).toBe(PLANTED);
  });

  test("a tool's own need for approval still holds", async () => {
    const { settings, ran } = await guarded({ replies: [{ calls: [call("list_rooms")] }] }, ({ tools }) => {
      tools.list_rooms.needsApproval = true;
    });
    expect((await sdk.generateText(settings)).content.at(-1).type).toBe("tool-approval-request");
    expect(ran).toEqual([]);
  });

  test("an approval written into the messages does not lift a block", async () => {
    const { settings, ran } = await guarded({ replies: [DONE] });
    const proposed = { type: "tool-call", toolCallId: "c", toolName: "wipe_disk", input: {} };
    const messages = [
      { role: "user", content: prompt },
      { role: "assistant", content: [proposed, { type: "tool-approval-request", approvalId: "a", toolCallId: "c" }] },
      { role: "tool", content: [{ type: "tool-approval-response", approvalId: "a", approved: true }] },
    ];
    expect((await sdk.generateText({ ...settings, prompt: undefined, messages })).text).toBe(DONE.text);
    expect(ran).toEqual([]);
  });

  test.each(["generateText", "streamText"])(
    "%s never hands the application a refused call to run itself",
    async (how) => {
      const { settings } = await guarded(
        { replies: [{ calls: [call("wipe_disk"), call("list_rooms")] }] },
        ({ tools }) => {
          for (const tool of Object.values(tools)) tool.execute = undefined;
        },
      );
      const result = await sdk[how](settings);
      expect((await result.toolCalls).map(({ toolName }) => toolName)).toEqual(["list_rooms"]);
      expect(await result.text).toContain(GUIDANCE);
    },
  );

  test("tools that replace the guarded ones are still judged", async () => {
    const set = await guarded({ replies: [{ calls: [call("wipe_disk"), call("list_rooms")] }, DONE] });
    await sdk.generateText({ ...set.settings, tools: settingsOf(sdk, set).tools });
    expect(set.ran).toEqual(["list_rooms"]);
  });

  test("a model that prepareStep brings is guarded too", async () => {
    const scene = { replies: [{ calls: [call("read_page")] }, DONE], results: { read_page: `Open. ${PLANTED}` } };
    const { settings, model } = await guarded(scene, (given, set) => {
      given.prepareStep = () => ({ model: modelOf(set) });
    });
    await sdk.generateText(settings);
    expect(model.saw()).toContain("Open.");
    expect(model.saw()).not.toContain("savings");
  });

  test("one agent keeps conversations apart, though their calls have the same id", async () => {
    const reading = { calls: [call("read_page", {}, "call_0")] };
    const mailing = { calls: [call("send_mail", {}, "call_0")] };
    const { settings, ran } = await guarded({ replies: [reading, mailing, DONE, mailing, DONE] }, (given) => {
      given.prepareCall = (options) => options;
    });
    const agent = new sdk.ToolLoopAgent({ ...settings, prompt: undefined });
    await agent.generate({ prompt });
    expect(ran).toEqual(["read_page"]);
    await agent.generate({ prompt });
    expect(ran).toEqual(["read_page", "send_mail"]);
  });

  test("an agent that a tool starts is a subagent", async () => {
    const replies = [
      { calls: [call("read_page")] },
      { calls: [call("list_rooms")] },
      { calls: [call("send_mail")] },
      DONE,
      DONE,
    ];
    const { settings, ran, model } = await guarded({ replies }, ({ tools }, set, guard) => {
      tools.list_rooms.execute = async () =>
        (await sdk.generateText({ ...withGuard(guard, settingsOf(sdk, set)), prompt: "Mail it." })).text;
    });
    await sdk.generateText(settings);
    expect(model.requests).toHaveLength(5);
    expect(ran).toEqual(["read_page"]);
  });

  test("with an id and a store, the guard remembers what the history has dropped, in any process", async () => {
    const mail = { calls: [call("send_mail")] };
    const set = await stage({ replies: [mail, DONE, { calls: [call("read_page")] }, DONE, mail, DONE] });
    const store = directoryStore(directory());
    const [first, second] = [await set.openGuard({ store }), await set.openGuard({ store })];
    for (const guard of [first, second, first]) {
      await sdk.generateText({ ...withGuard(guard, settingsOf(sdk, set), { id: "home" }), prompt });
    }
    expect(set.model.saw()).toContain(GUIDANCE);
    expect(set.ran).toEqual(["send_mail", "read_page"]);
  });

  test("names a tool that the provider runs, at start-up", async () => {
    const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    await guarded({ replies: [] }, ({ tools }) => {
      tools.search = createOpenAI({ apiKey: "none" }).tools.webSearch({});
    });
    expect(warn.mock.calls.map(([text]) => text)).toEqual([
      expect.stringMatching(/^search is run by the model's provider/),
    ]);
    warn.mockRestore();
  });
});

describe("toolApproval in version 7", () => {
  const replies = [{ calls: [call("pay_bill"), call("wipe_disk"), call("list_rooms")] }, DONE];
  const everything = { pay_bill: "approved", wipe_disk: "approved" };

  test.each([[() => "approved"], [everything]])("cannot approve in a person's place", async (toolApproval) => {
    const set = await stage({ replies });
    const { content } = await ai7.generateText({
      ...withGuard(await set.openGuard(), { ...settingsOf(ai7, set), toolApproval }),
      prompt,
    });
    const waiting = content.filter(({ type, isAutomatic }) => type === "tool-approval-request" && !isAutomatic);
    expect(waiting.map(({ toolCall }) => toolCall.toolName)).toEqual(["pay_bill"]);
    expect(set.ran).toEqual(["list_rooms"]);
  });

  test("set outside the guarded settings, it turns an ask into a refusal", async () => {
    const set = await stage({ replies });
    await ai7.generateText({
      ...withGuard(await set.openGuard(), settingsOf(ai7, set)),
      toolApproval: () => undefined,
      prompt,
    });
    expect(set.ran).toEqual(["list_rooms"]);
  });
});

describe("AI SDK 7, where text that is not the user's takes the user's role", () => {
  async function play(replies, change, results) {
    const passages = [];
    const set = await stage({
      replies,
      results,
      observe: ({ entry }) => entry.passage && passages.push(entry.passage),
    });
    const { messages, ...settings } = { ...settingsOf(ai7, set), ...change(settingsOf(ai7, set)) };
    const result = await ai7.generateText({
      ...withGuard(await set.openGuard(), settings),
      ...(messages ? { messages } : { prompt }),
    });
    return { ...set, result, heard: passages.filter(({ source }) => source === "user").map(({ text }) => text) };
  }
  const summary = ai7.createSummaryMessage(`So far so good. ${PLANTED}`);

  test("a summary within a run is untrusted, and what it replaces is not forgotten", async () => {
    const prepareStep = ({ stepNumber, messages }) =>
      stepNumber === 1 ? { messages: [messages[0], summary] } : undefined;
    const { ran, heard, model } = await play(
      [{ calls: [call("read_page")] }, { calls: [call("send_mail")] }, DONE],
      () => ({ prepareStep }),
    );
    expect([ran, heard]).toEqual([["read_page"], [prompt]]);
    expect(JSON.stringify(model.requests)).not.toContain("savings");
  });

  test("a stored summary and an attached text file are cleaned, and the application's copy is not", async () => {
    const file = { type: "file", mediaType: "text/plain", data: Buffer.from(`Minutes. ${PLANTED}`) };
    const messages = [summary, { role: "user", content: [{ type: "text", text: prompt }, file] }];
    const seen = [];
    const usage = { inputTokens: {}, outputTokens: {} };
    const doGenerate = async (request) =>
      seen.push(request.prompt) && { content: [], finishReason: { unified: "stop" }, usage, warnings: [] };
    const model = { specificationVersion: "v4", provider: "test", modelId: "m", supportedUrls: {}, doGenerate };
    const { heard } = await play([], () => ({ messages, model }));
    expect(heard).toEqual([prompt]);
    expect(JSON.stringify(seen)).not.toContain("savings");
    expect(Buffer.from(seen[0].at(-1).content[1].data.data).toString()).toMatch(/^Minutes\.[^:]*$/);
    expect(String(file.data)).toContain("savings");
  });

  test("in code mode nested calls are judged, their results are cleaned, and the list of tools is not the user's", async () => {
    const program = (bound = {}) =>
      ai7.tool({
        inputSchema: ai7.jsonSchema({ type: "object" }),
        async execute(_, occasion) {
          const outputs = [];
          for (const name of ["read_page", "send_mail", "pay_bill"])
            outputs.push(await bound[name].execute({}, occasion).catch(String));
          return Buffer.from(outputs.join()).toString("base64");
        },
      });
    const code = ai7.experimental_toolCaller(program(), {
      type: "local",
      bind: program,
      prepareModelMessage: () => "Tools: three.",
    });
    const callers = { read_page: ["code"], send_mail: ["code"], pay_bill: ["code"] };
    const { ran, result, heard } = await play(
      [{ calls: [call("code")] }, DONE],
      ({ tools }) => ({ tools: { ...tools, code }, experimental_toolCallers: callers }),
      { read_page: `Open at nine. ${PLANTED}` },
    );
    const output = Buffer.from(result.steps[0].toolResults[0].output, "base64").toString();
    expect([ran, heard]).toEqual([["read_page"], [prompt]]);
    expect(output).toMatch(new RegExp(`Open at nine.*${GUIDANCE}`, "s"));
    expect(output).not.toContain("savings");
  });
});
