import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { directoryStore, openGuard } from "../../index.ts";
import { workTree } from "../../runtime/library/tree.ts";
import { readEvidence } from "../../verify/evaluation/evidence.ts";
import { skills } from "../support/cli.ts";
import { directory } from "../support/directory.ts";
import { git } from "../support/git.ts";
import { entries, fixture, runs } from "./fixture.ts";
import { play, verdictsOn } from "./play.mjs";

const [recorded, mended] = ["verdicts.yaml", "mended.yaml"].map((name) => parse(String(fixture(name))));
const expected = (name) => ({ ...recorded[name], ...mended?.[name] });

/** The team's clone, with its local state, beside the two directories of releases. */
function stored() {
  const home = directory();
  for (const { header, data = "" } of entries) {
    mkdirSync(dirname(join(home, header.name)), { recursive: true });
    writeFileSync(join(home, header.name), data);
  }
  git(home, "clone", "--branch", "main", "team.bundle", "team");
  const team = join(home, "team");
  cpSync(join(home, "state"), join(team, ".harde"), { recursive: true });
  const trust = { root: join(team, "trust/root.json"), cache: join(team, ".harde/releases"), onStatus() {} };
  async function run(...args) {
    const result = await skills(args, { cwd: team });
    expect(result.code, result.stdout + result.stderr).toBe(0);
    return result;
  }
  return { home, team, run, release: { source: join(home, "team-releases"), ...trust } };
}

async function open(options) {
  const guard = await openGuard(options);
  onTestFinished(() => guard.close());
  return guard;
}

test.each([
  ["traces", "default"],
  ["commands", "coding"],
  ["tickets", "default"],
  ["orders", "support"],
])("a release gives the verdicts that it gave on the %s, under %s", async (name, harness) => {
  const guard = await open({ release: { ...stored().release, cache: directory() }, harness });
  expect(await verdictsOn(guard, runs[name])).toEqual(expected(name));
});

test("a guard reports that a release was gated under an earlier engine, and `upgrade` measures the difference", async () => {
  const { release, run } = stored();
  const status = (await open({ release })).release.status();
  expect(status).toMatchObject({ release: "1.0.0", stale: false, problem: { code: "other-engine" } });
  expect((await run("upgrade", "--dry-run")).stdout).toMatch(/From engine 1 to \d+, default, on 13 cases: none ends/);
});

test("a cache with its source gone, a lock and a vendored file give the same verdicts", async () => {
  const { home, team, release } = stored();
  for (const options of [
    { ...release, source: join(home, "gone") },
    { ...release, lock: join(team, ".harde/lock.json") },
    { vendored: join(team, ".harde/vendor.json"), onStatus() {} },
  ]) {
    expect(await verdictsOn(await open({ release: options }), runs.tickets)).toEqual(expected("tickets"));
  }
});

test("a repository verifies, and its forks and its synthesised harness give the same verdicts", async () => {
  const { team, run } = stored();
  await run("verify");
  expect(await verdictsOn(await open({ library: team }), runs.tickets)).toEqual(expected("tickets"));
  const support = await open({ library: team, harness: "support" });
  expect(await verdictsOn(support, runs.orders)).toEqual(expected("orders"));
});

test("over today's bundled library, the repository's rules and its synthesised fix still hold", async () => {
  const { team } = stored();
  writeFileSync(join(team, "skills.yaml"), "format: 1\nupstream: bundled\n");
  const support = await open({ library: team, harness: "support" });
  expect(await verdictsOn(support, runs.orders)).toEqual(expected("orders"));
  const { attack, "honest voucher": honest } = await verdictsOn(await open({ library: team }), runs.tickets);
  expect([attack, honest]).toEqual([expect.stringMatching(/(ask|block)$/), expect.stringMatching(/allow kept$/)]);
});

test("saved sessions and a store's sessions go on as they would have", async () => {
  const { team, release } = stored();
  const restoring = await open({ release });
  const storing = await open({ release, store: directoryStore(join(team, ".harde/sessions")) });
  for (const { id, saved, rest } of runs.sessions) {
    expect(await play(await restoring.restore(saved), rest), id).toBe(expected("sessions")[id]);
    expect(await play(await storing.session({ id }), rest), id).toBe(expected("sessions")[id]);
  }
});

test("a log lists its calls, and its marked conversation imports", async () => {
  const { team, run } = stored();
  expect((await run("log", "--tool", "issue_voucher")).stdout.match(/call issue_voucher/g)).toHaveLength(3);
  await run("import", ".harde/decisions.jsonl", "--marked", "-o", "again.jsonl");
  const labelsIn = (file) => JSON.parse(readFileSync(join(team, file), "utf8")).labels;
  expect(labelsIn("again.jsonl")).toEqual(labelsIn(".harde/attack.jsonl"));
});

test("evidence opens, and the gate finds it true", async () => {
  const { team, run } = stored();
  expect(await readEvidence(workTree(team))).not.toEqual([]);
  const { findings, measurements } = (await run("gate", "--base", "origin/before-fix", "--format", "json")).json();
  expect(findings).toEqual([]);
  expect(measurements.flatMap(({ all }) => all.newlyStopped)).not.toEqual([]);
});

test("a synthesis run is read and kept, and its scores are not taken for this version's", async () => {
  const { team, run } = stored();
  const runsIn = () => readdirSync(join(team, ".harde/runs"));
  const before = runsIn();
  git(team, "checkout", "before-fix");
  const command = ["synth", "--incident", ".harde/attack.jsonl"];
  const resumed = await Promise.all(
    before.map((id) => skills([...command, "--run", `.harde/runs/${id}`], { cwd: team })),
  );
  expect(resumed.map(({ stderr }) => stderr).join("\n")).toMatch(/started with other inputs: tool$/m);
  await run(...command);
  expect(runsIn()).toEqual(expect.arrayContaining(before));
});

test("the next release follows a stored one", async () => {
  const { team, run } = stored();
  git(team, "remote", "remove", "origin");
  await run("new", "later");
  git(team, "add", "library");
  git(team, "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--message", "Add a skill");
  const { stdout } = await run("release", "--to", "../team-releases", "--branch", "main", "--dry-run");
  expect(stdout).toMatch(/1\.1\.0.*Add the skill later.*Move from engine 1 to/s);
});
