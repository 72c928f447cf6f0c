import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openGuard } from "../../index.ts";
import { unpack, unpackLibrary } from "../../release/archive.ts";
import { pullRelease } from "../../release/client/pull.ts";
import { checkFormat } from "../../release/json.ts";
import { ENGINE_VERSION } from "../../runtime/engine/index.ts";
import { markdown } from "../../verify/gate/report/markdown.ts";
import { gateViews } from "../../verify/gate/report/views.ts";
import { fileEnding, publisher, verdictOf } from "../release/fixture.ts";
import { skills } from "../support/cli.ts";
import { commit, repository } from "../support/git.ts";
import { branch, gate, judged, skill } from "./fixture.ts";

const NO_SENDING = {
  ...skill("no-sending", {
    packs: ["verbs"],
    code: `import { allow, block, type Trigger } from "harde/skill";
export const trigger: Trigger = (_call, { facts }) => (facts.effects().effect === "sends" ? block("it sends") : allow());\n`,
    cases: [
      { name: "blocks", steps: [{ call: "send_it", expect: "block" }] },
      { name: "allows", steps: [{ call: "get_it" }] },
    ],
  }),
  "library/harnesses/default.yaml": "add: [no-sending]\n",
};

const pack = (name, version, sendVerbs, more = "") => ({
  [`library/packs/${name}/pack.yaml`]: `name: ${name}\nversion: ${version}\nsummary: Verbs.\n${more}`,
  [`library/packs/${name}/tools.yaml`]: JSON.stringify({ readVerbs: ["get"], sendVerbs }),
});
const FIRST = { ...NO_SENDING, ...pack("verbs", "1.0.0", ["send"]) };
const SECOND = pack("verbs", "1.1.0", ["send", "yeet"]);
const extending = (base, harness = "default") => ({
  ...pack("ours", "0.1.0", ["yeet"], `extends: ${base}\n`),
  "library/harnesses/default.yaml": `extends: ${harness}\npacks: [ours]\n`,
});

test("a word added to a pack is named in the gate's report, and needs approval from the pack's owners", async () => {
  const result = await judged(SECOND, { base: FIRST });
  expect(result).toMatchObject({
    verdict: "needs approval",
    findings: [{ file: "library/packs/verbs/pack.yaml", message: "default moves the pack verbs to 1.1.0" }],
    changes: { skills: [] },
  });
  for (const report of [markdown(result), gateViews.pretty(result)])
    expect(report).toContain('adds "yeet" to tools.sendVerbs');
});

test("it ships in a release and its notes, and a running guard takes it up", async () => {
  const team = await publisher({ first: false });
  await team.release(FIRST);
  const guard = await team.guard();
  expect(await verdictOf(guard, "yeet_it")).toBe("allow");
  await expect(team.release(pack("verbs", "1.0.0", ["yeet"]))).rejects.toMatchObject({ code: "same-version" });
  expect(await team.release(SECOND)).toMatchObject({
    version: "1.1.0",
    notes: ["Update the pack verbs from 1.0.0 to 1.1.0", 'The pack verbs adds "yeet" to tools.sendVerbs'],
  });
  expect(await guard.release.refresh()).toMatchObject({ release: "1.1.0", problem: undefined });
  expect(await verdictOf(guard, "yeet_it")).toBe("block");
  expect((await pullRelease(team.wanted)).record.engine).toBe(ENGINE_VERSION);
});

test("a client that reads only the first format refuses a release with packs", async () => {
  const team = await publisher({ first: false });
  await team.release(FIRST);
  const archive = readFileSync(fileEnding(team.to, "1.0.0.tar"));
  const stored = JSON.parse(Buffer.from((await unpack(archive)).get("library.json")).toString());
  expect(() => checkFormat(stored, "the release")).toThrow(/not in a format that this version reads/);
  expect((await unpackLibrary(archive, "1.0.0")).packs).toHaveLength(1);
});

test("a team with no skill of its own extends a pack of its pinned upstream", async () => {
  const upstream = await publisher({ first: false });
  await upstream.release(FIRST);
  const root = repository({
    "skills.yaml": JSON.stringify({ upstream: { source: upstream.to, root: "upstream.json", version: "1.0.0" } }),
    "upstream.json": readFileSync(upstream.root, "utf8"),
    ".gitignore": ".harde/\n",
  });
  await branch(root, extending("verbs"));
  const { findings, changes } = await gate(root);
  expect(findings).toMatchObject([{ needs: "approval", message: "default adds the pack ours 0.1.0" }]);
  expect(changes.packs[0].differences).toContain('adds "yeet" to tools.sendVerbs');
  expect(await verdictOf(await openGuard({ library: root }), "yeet_it")).toBe("block");
});

test("a team extends a bundled pack, sees it listed, and releases it", async () => {
  const team = await publisher({ first: false });
  const root = repository({ ".gitignore": ".harde/\n", "trust/root.json": readFileSync(team.root, "utf8") });
  const run = async (...args) => {
    const { code, stdout, stderr } = await skills(args, { cwd: root });
    expect(code, stdout + stderr).toBe(0);
    return stdout;
  };
  commit(root, {
    ...extending("tools"),
    "trust/1.root.json": readFileSync(join(team.repo, "trust/root.json"), "utf8"),
  });
  expect(await run("verify")).toContain("1 pack passed");
  expect(await run("list")).toMatch(/^ours +0\.1\.0 +tools +own/m);
  expect(await run("show", "ours")).toMatch(/harnesses +default.*adds "yeet" to tools.sendVerbs/s);
  expect(await run("show", "tools")).toMatch(/skills .*stranger-destination/);
  expect(await run("release", "--keys", team.options.keys, "--to", team.to)).toContain('ours adds "yeet"');
  expect((await team.guard()).harness.packs).toEqual(["ours"]);
});

test("the gate says when no harness lists a new pack", async () => {
  const { passed, notes } = await judged(pack("ours", "0.1.0", ["yeet"], "extends: verbs\n"), { base: FIRST });
  expect([passed, ...notes]).toEqual([true, "No harness lists ours under packs, so it has no effect."]);
});
