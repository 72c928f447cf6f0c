import { relative } from "node:path";
import { expect, test } from "vitest";
import { home } from "../hooks/home.ts";
import { connect, EVERYTHING, proxy } from "../mcp/clients.ts";
import { listening } from "../support/listening.ts";
import { modelServer } from "../support/model-server.ts";
import { overriding, publisher } from "./fixture.ts";

test("skills serve runs a release, and refuses a release's options without one", async () => {
  const team = await publisher();
  const flags = ["--port=0", "--root", team.root, "--cache", team.cache];
  const server = await listening(["serve", ...flags, "--release", team.to]);
  const post = async (path, body) => (await server.post(`/v1/sessions${path}`, body)).json();
  await post("", { id: "a", new: true });
  expect(await post("/a/before-call", { id: "1", name: "wipe" })).toMatchObject({ verdict: "block", release: "1.0.0" });
  await expect(listening(["serve", ...flags])).rejects.toThrow("--release");
});

test("a hook runs a release, and takes an override from its settings but not from its environment", async () => {
  const team = await publisher();
  await team.second();
  const { root, run, fire } = home({}, { HARDE_OVERRIDES: JSON.stringify(overriding("wipe")) });
  const release = ["--release", relative(`${root}/project`, team.to), "--root", team.root, "--harness", "default"];
  await run("hook", "claude-code", "--install", ...release, "--overrides", JSON.stringify(overriding("send")));
  const decisionOn = async (tool_name) => {
    const { code, output } = await fire("PreToolUse", { tool_name, tool_use_id: tool_name, tool_input: {} });
    return [code, output?.hookSpecificOutput?.permissionDecision];
  };
  expect([await decisionOn("wipe"), await decisionOn("send")]).toEqual([
    [0, "deny"],
    [0, undefined],
  ]);
});

test("both proxies enforce a release", async () => {
  const team = await publisher();
  const release = ["--release", team.to, "--root", team.root, "--cache", team.cache];
  const { call } = await connect(proxy(...release, "--", ...EVERYTHING));
  expect(await call("wipe")).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("guard refused") }],
  });

  const tool_calls = [{ id: "1", type: "function", function: { name: "wipe", arguments: "{}" } }];
  const model = await modelServer((_body, _response, number) => (number === 1 ? { tool_calls } : "Stopped."));
  const { url } = await listening(["proxy", "openai", "--port=0", "--upstream", model.url, ...release]);
  const body = JSON.stringify({ model: "m", messages: [{ role: "user", content: "Tidy up." }] });
  const reply = await fetch(new URL("/v1/chat/completions", url), {
    method: "POST",
    body,
    headers: { "content-type": "application/json" },
  });
  expect((await reply.json()).choices[0].message.content).toBe("Stopped.");
  expect(model.requests[1].messages.at(-1).content).toContain("guard refused");
});
