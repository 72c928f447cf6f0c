import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openGuard } from "../../index.ts";
import { clearOverride, setOverride } from "../../release/publish/override.ts";
import { skills } from "../support/cli.ts";
import { directory } from "../support/directory.ts";
import { ask, blocking, LIBRARY, overriding, publisher, travel, verdictOf } from "./fixture.ts";

test("an override lifts one skill for one tool, is named in each decision that it changes, and expires offline", async () => {
  const team = await publisher();
  await team.release({
    ...blocking(["wipe", "send", "pay"], "1.1.0"),
    ...blocking(["pay"], "1.0.0", "moat"),
    "library/harnesses/default.yaml": "add: [fence, moat]\n",
  });
  const logged = [];
  const guard = await team.guard({}, { observe: ({ entry }) => logged.push(...(entry.outcome?.decisions ?? [])) });
  const session = await guard.session();
  const verdicts = () => Promise.all(["send", "wipe", "pay"].map(async (tool) => (await ask(session, tool)).verdict));
  for (const tool of ["send", "pay", "wipe"])
    await team.change(setOverride({ skill: "fence", tool }, "2h", "false alarm"));
  await team.change(clearOverride({ skill: "fence", tool: "wipe" }));
  await guard.release.refresh();

  expect(await verdicts()).toEqual(["allow", "block", "block"]);
  expect(logged[0]).toMatchObject({
    skill: "fence",
    release: "1.1.0",
    shadow: expect.stringMatching(/^override until .*false alarm/),
  });
  travel(1);
  expect(await verdicts()).toEqual(["block", "block", "block"]);
});

test("an override needs the key, a real skill, one tool, a reason and a short life", async () => {
  const team = await publisher();
  const scope = { skill: "fence", tool: "wipe" };
  await expect(team.change(setOverride(scope, "1h", "why"), { keys: directory() })).rejects.toMatchObject({
    code: "no-key",
  });
  await expect(team.change(setOverride({ ...scope, skill: "fense" }, "1h", "why"))).rejects.toThrow(/fence/);
  expect(() => setOverride({ ...scope, tool: "*" }, "1h", "why")).toThrow("one tool");
  expect(() => setOverride(scope, "1h", " ")).toThrow("reason");
  expect(() => setOverride(scope, "8d", "why")).toThrow("7 days");
  expect(() => setOverride(scope, "4", "why")).toThrow("unit");
});

test("a local override reaches a repository, a vendored and a followed release, and a restart does not prolong it", async () => {
  const team = await publisher();
  await team.second();
  const vendored = join(directory(), "release.json");
  await team.pull({ vendor: vendored });
  const { stdout } = await skills(["override", "fence", "--tool", "send", "--reason", "it's mail", "--local"]);
  vi.stubEnv("HARDE_OVERRIDES", stdout);
  onTestFinished(() => vi.unstubAllEnvs());
  const shadows = [];
  const observe = ({ entry }) =>
    shadows.push(...(entry.outcome?.decisions ?? []).flatMap(({ shadow }) => shadow ?? []));
  for (const options of [{ library: team.repo }, { release: { vendored } }, { release: team.wanted }]) {
    const guard = await openGuard({ ...options, observe });
    expect([await verdictOf(guard, "send"), await verdictOf(guard, "wipe")]).toEqual(["allow", "block"]);
    await guard.close();
  }
  expect(shadows).toEqual(Array(3).fill(expect.stringMatching(/^override until .*: it's mail$/)));
  travel(1);
  expect(await verdictOf(await openGuard({ library: team.repo }), "send")).toBe("block");
});

test("a local override that is malformed or endless is refused, and a misspelt one is reported", async () => {
  const [good] = overriding("wipe");
  const flaws = [{ expires: "2999-01-01" }, { expires: undefined }, { expires: "soon" }, { tool: "*" }, { reason: "" }];
  for (const overrides of ["fence", "{}", "[null]", ...flaws.map((flaw) => [{ ...good, ...flaw }])]) {
    await expect(openGuard({ overrides })).rejects.toMatchObject({ code: "bad-override" });
  }
  const warned = new Promise((resolve) => process.once("warning", resolve));
  const guard = await openGuard({ library: directory(LIBRARY), overrides: [{ ...good, skill: "fense" }] });
  expect((await warned).message).toMatch(/does not run fense.*fence/);
  expect(await verdictOf(guard, "wipe")).toBe("block");
});
