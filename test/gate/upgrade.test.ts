import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ENGINE_VERSION } from "../../runtime/engine/index.ts";
import { upgrade } from "../../synth/pull-request/upgrade.ts";
import { blocking, publisher } from "../release/fixture.ts";
import { skills } from "../support/cli.ts";
import { commit, git, repository } from "../support/git.ts";
import { attack, BETTER, branch, gate, honest, lines, SUITE, TRACES, team } from "./fixture.ts";

const pinned = ({ to, root }, version = "1.0.0") => ({
  "skills.yaml": `# Ours.\nupstream:\n  source: ${JSON.stringify(to)}\n  root: upstream.json # theirs\n  version: ${version}\n`,
  "upstream.json": readFileSync(root, "utf8"),
});

function follower(upstream) {
  const needless = { ...honest("needless", "ping"), labels: { needed: [] } };
  return repository({
    ...pinned(upstream),
    ...SUITE,
    [TRACES]: lines([attack("leak", "send"), needless]),
    ".gitignore": ".harde/\n",
  });
}

test("moves the pin in a proposal that lists every changed verdict, even where the run ends the same", async () => {
  const upstream = await publisher();
  const root = follower(upstream);
  expect(await upgrade({ root })).toEqual({ current: "1.0.0" });
  await upstream.release(blocking(["wipe", "send", "ping"], "1.1.0"));

  const run = await skills(["upgrade", "--format", "json"], { cwd: root });
  const { title, branch: head, bodyFile } = run.json();
  expect([run.code, title]).toEqual([0, "Move the upstream from 1.0.0 to 1.1.0"]);
  expect(git(root, "show", `${head}:skills.yaml`)).toMatch(
    /^# Ours[\s\S]*# theirs\n {2}version: 1.1.0\n {2}sha256: \w{64}$/,
  );
  expect(readFileSync(bodyFile, "utf8").match(/^.*allow \| block.*$/gm)).toEqual([
    "| `office/leak` | `default` | `call c1 send` | allow | block |",
    "| `office/needless` | `default` | `call c1 ping` | allow | block |",
  ]);
  expect(git(root, "status", "--porcelain")).toBe("");
});

test("a change to an upstream harness that is not the default needs approval too", async () => {
  const upstream = await publisher();
  const other = (text) => ({ "library/harnesses/coding.yaml": text });
  await upstream.release(other("add: [fence]\n"));
  const root = repository({ ...pinned(upstream, "1.1.0"), ".gitignore": ".harde/\n" });
  await upstream.release(other("trigger: []\n"));
  expect((await upgrade({ root })).gate.findings).toMatchObject([{ message: "coding removes fence" }]);
});

test("says which recorded cases end differently under this engine, with or without a pin", async () => {
  const root = team();
  await branch(root, BETTER);
  const [file] = git(root, "ls-files", "library/evidence").split("\n");
  const { engine, ...evidence } = JSON.parse(readFileSync(join(root, file), "utf8"));
  expect(engine).toBe(ENGINE_VERSION);
  evidence.cases.find(({ id }) => id === "wipe-a").after.stopped = false;
  commit(root, { [file]: JSON.stringify(evidence) });
  git(root, "checkout", "-B", "main");
  const { code, stdout } = await skills(["upgrade"], { cwd: root });
  expect([code, stdout]).toEqual([
    0,
    `From engine 1 to ${ENGINE_VERSION}, default, on 8 cases: newly stopped: office/wipe-a.\n`,
  ]);
});

test("a head cannot bring its own publisher and trust root", async () => {
  const root = follower(await publisher());
  const stranger = await publisher({ name: "stranger" });
  await stranger.second();
  await branch(root, pinned(stranger, "1.1.0"), { evidence: false });
  expect(await gate(root)).toMatchObject({
    verdict: "refused",
    findings: [{ message: expect.stringMatching(/sign|key/) }],
  });
});

test("says what to do where there is no pin", async () => {
  await expect(upgrade({ root: team() })).rejects.toThrow(/which is no pin/);
});
