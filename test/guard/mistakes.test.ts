import { expect, onTestFinished, test, vi } from "vitest";
import { openGuard } from "../../index.ts";
import { guardWith } from "../support/library.ts";

test.each([
  [{ libary: "." }, /no option "libary"\s+Did you mean "library"/],
  [{ approve: true }, /"approve".*function, not boolean/],
  [{ model: { name: "m", baseURL: "http://127.0.0.1:1" } }, /the model has no option "baseURL"/],
  [{ model: { name: "m", tokenBudget: Number.NaN } }, /"tokenBudget".*not NaN/],
  ["./rules", /must be an object/],
])("a guard does not open with %j", async (options, message) => {
  await expect(openGuard(options)).rejects.toThrow(message);
});

test.each([
  [{ arguments: '{"to":"x"}' }, /"arguments", which must be named "args"/],
  [{ input: { to: "x" } }, /"input", which must be named "args"/],
  [{ args: { to: new Set(["x"]) } }, /Set, which is not JSON/],
])("a call whose arguments no skill would see is blocked: %o", async (fields, reason) => {
  const session = await (await guardWith({})).session();
  expect(await session.beforeCall({ id: "1", name: "send", ...fields })).toMatchObject({
    verdict: "block",
    reason: expect.stringMatching(reason),
  });
});

const circular = {};
circular.self = circular;

test.each([
  [{ tools: [{ name: "a", inputSchema: {} }] }, /"inputSchema", which must be named "parameters"/],
  [{ tools: [{ name: "a", parameters: circular }] }, /schema of a is nested deeper/],
  [{ tools: [{ name: "a", description: 5 }] }, /description of a must be a string/],
  [{ id: "" }, /id of a session/],
  [{ id: 7 }, /id of a session/],
  [{ context: "admin" }, /context must be an object/],
])("a session does not open with %o", async (options, message) => {
  await expect((await guardWith({})).session(options)).rejects.toThrow(message);
});

test("a subagent cannot take its parent's calls by having a blank id", async () => {
  await expect((await (await guardWith({})).session()).child({ id: "" })).rejects.toThrow(/id of a subagent/);
});

const broken = () => {
  throw new Error("no metrics");
};

test.each([broken, async () => broken()])("an observer that fails only warns", async (observe) => {
  const warning = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  onTestFinished(() => warning.mockRestore());
  const session = await (await guardWith({ stop: ["trigger", `() => block("no")`] }, { observe })).session();
  expect(await session.beforeCall({ id: "1", name: "pay" })).toMatchObject({ verdict: "block", skill: "stop" });
  expect(await session.answer("Done")).toBe("Done");
  expect(warning.mock.calls[0][0]).toMatch(/no metrics/);
});
