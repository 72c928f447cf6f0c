import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commitTree } from "../../forge/commit-tree.ts";
import { unpack, unpackLibrary } from "../../release/archive.ts";
import { buildRelease } from "../../release/publish/build.ts";
import { promote, renew, rollBack, withdraw } from "../../release/publish/channels.ts";
import { protectedCommit } from "../../release/publish/commit.ts";
import { cutRelease } from "../../release/publish/release.ts";
import { findSkill } from "../../runtime/library/find.ts";
import { skills } from "../support/cli.ts";
import { directory, writeFiles } from "../support/directory.ts";
import { commit, git, repository } from "../support/git.ts";
import { skillFiles } from "../support/library.ts";
import { blocking, editJson, fileEnding, filesIn, LIBRARY, publisher, travel } from "./fixture.ts";

const build = async (repo, ref = "HEAD") => buildRelease(await commitTree(repo, ref), {});

test("the archive depends on the commit's content alone, and holds no cases or suites", async () => {
  const files = { ...LIBRARY, "library/evidence/a1.json": "{\n}\n", "library/suites/own/traces.jsonl": "private" };
  const { archive } = await build(repository(files));
  const windows = repository(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replaceAll("\n", "\r\n")])),
  );
  writeFiles(windows, blocking(["uncommitted"]));
  travel(3);
  expect(Buffer.from((await build(windows)).archive).equals(archive)).toBe(true);
  expect([...(await unpack(archive)).keys()]).toEqual(["library.json", "evidence/a1.json"]);
  expect(Buffer.from(archive).toString()).not.toMatch(/private|look/);
});

test("a data file that two skills ship is stored once, and each gets it back", async () => {
  const shipping = (name, data) => ({
    ...skillFiles(name, "trigger", "() => allow()"),
    [`library/skills/${name}/words.json`]: JSON.stringify(data),
  });
  const files = { ...LIBRARY, ...shipping("one", ["café"]), ...shipping("two", ["café"]), ...shipping("three", []) };
  const { archive } = await build(repository(files));
  expect(Buffer.from(archive).toString().match(/café/g)).toHaveLength(1);
  const library = await unpackLibrary(archive, "1.0.0");
  const dataOf = (name) => findSkill(library, name).data["words.json"];
  expect(["one", "two", "three"].map(dataOf)).toEqual(['["café"]', '["café"]', "[]"]);
});

test("the version and the notes follow from the skills that changed", async () => {
  const team = await publisher();
  const steps = [
    [blocking(["a"], "1.0.1"), "1.0.1", "Update fence from 1.0.0 to 1.0.1"],
    [blocking(["b"], "1.0.0", "moat"), "1.1.0", "Add the skill moat"],
    [{ "library/harnesses/default.yaml": "add: [fence, moat]\n" }, "1.2.0", "Change the harness default"],
    [blocking(["c"], "2.0.0"), "2.0.0", "Update fence from 1.0.1 to 2.0.0"],
  ];
  for (const [files, version, note] of steps)
    expect(await team.release(files)).toMatchObject({ version, notes: [note] });
  expect(await team.release({ "README.md": "unrelated" })).toMatchObject({ version: "2.0.0", written: false });
  await expect(team.release(blocking(["d"], "2.0.0"))).rejects.toMatchObject({ code: "same-version" });
  rmSync(join(team.repo, "library/skills/fence"), { recursive: true });
  const { version, notes } = await team.release({ "library/harnesses/default.yaml": "add: [moat]\n" });
  expect([version, notes]).toEqual(["3.0.0", ["Remove the skill fence", "Change the harness default"]]);
});

test("a canary reaches stable only when it is promoted, and a rollback outlasts the next run", async () => {
  const team = await publisher();
  const channels = async () => [await team.pull(), await team.pull({ channel: "canary" })];
  await team.second({ channel: "canary" });
  expect(await channels()).toEqual(["1.0.0", "1.1.0"]);
  await team.change(promote("1.1.0"));
  expect(await channels()).toEqual(["1.1.0", "1.1.0"]);
  await team.change(rollBack(undefined));
  await team.release();
  await team.release({ "library/evidence/a1.json": "{}" });
  expect(await channels()).toEqual(["1.0.0", "1.0.0"]);
  await expect(team.change(rollBack(undefined))).rejects.toMatchObject({ code: "no-release" });
  await expect(team.change(promote("constructor"))).rejects.toMatchObject({ code: "no-release" });
});

test("a withdrawn release does not come back with the next run, a promotion or as a replacement", async () => {
  const team = await publisher();
  await team.second();
  await team.change(withdraw("1.1.0", "bad"));
  expect(await team.release()).toMatchObject({ written: false });
  expect(await team.release({ "library/evidence/a1.json": "{}" })).toMatchObject({ written: false });
  for (const edit of [promote("1.1.0"), withdraw("1.0.0", "bad", "1.1.0"), withdraw("1.0.0", "bad", "1.0.0")]) {
    await expect(team.change(edit)).rejects.toMatchObject({ code: "withdrawn" });
  }
  expect(await team.pull()).toBe("1.0.0");
});

test("a withdrawal does not fall back to a release that the channel was rolled back from", async () => {
  const team = await publisher();
  await team.second();
  await team.change(rollBack(undefined));
  await team.release(blocking(["pay"], "1.2.0"));
  await team.change(withdraw("1.2.0"));
  expect(await team.pull()).toBe("1.0.0");
});

test("a slow job does not release an older commit over a newer one", async () => {
  const team = await publisher();
  const older = await build(team.repo, commit(team.repo, blocking(["a"], "1.0.1")));
  await team.second();
  expect(await team.change(cutRelease(older, { directory: team.repo }))).toMatchObject({ written: false });
});

test("renewal revives expired metadata, and signs nothing that does not verify", async () => {
  const [team, stranger] = [await publisher(), await publisher({ name: "stranger" })];
  travel(20);
  await team.change(renew);
  expect(await team.pull()).toBe("1.0.0");
  await expect(team.change(renew, { to: stranger.to })).rejects.toMatchObject({ code: "other-root" });
  editJson(fileEnding(team.to, "2.targets.json"), ({ signed }) => signed["x-harde"].channels.stable.push("6.6.6"));
  await expect(team.change(renew)).rejects.toMatchObject({ code: "metadata-changed" });
  rmSync(fileEnding(team.to, "timestamp.json"));
  await expect(team.release()).rejects.toMatchObject({ code: "missing" });
});

test("only --expires shortens the metadata's life", async () => {
  const team = await publisher();
  const { expires } = await team.change(renew, { expires: "1y" });
  expect(await team.second()).toMatchObject({ written: true, expires });
  await team.change(renew, { expires: "1d" });
  travel(2);
  await expect(team.pull()).rejects.toMatchObject({ code: "expired" });
});

test("daily renewals do not pile up metadata", async () => {
  const team = await publisher();
  for (let day = 0; day < 20; day++) await team.change(renew);
  expect(filesIn(team.to).filter((file) => file.endsWith("snapshot.json"))).toHaveLength(16);
  expect(await team.pull()).toBe("1.0.0");
});

test("only a commit that the protected branch has pointed at is signed", async () => {
  const repo = repository(LIBRARY);
  git(repo, "switch", "--create", "topic");
  const inside = commit(repo, blocking(["a"], "1.0.1"));
  await expect(protectedCommit(repo, {})).rejects.toMatchObject({ code: "unprotected" });
  git(repo, "switch", "main");
  git(repo, "merge", "--no-ff", "--message", "Merge", "topic");
  expect(await protectedCommit(repo, {})).toBe(git(repo, "rev-parse", "main"));
  await expect(protectedCommit(repo, { ref: inside })).rejects.toMatchObject({ code: "unprotected" });

  const clone = directory();
  git(clone, "clone", "--depth=1", "--config=user.name=a", "--config=user.email=a@example.com", `file://${repo}`, ".");
  expect(await protectedCommit(clone, {})).toBe(git(repo, "rev-parse", "main"));
  commit(clone, { unpushed: "" });
  await expect(protectedCommit(clone, {})).rejects.toMatchObject({ code: "unprotected" });
});

test("a branch is written without touching the work tree, and never the branch of the sources", async () => {
  const team = await publisher({ to: "#releases" });
  expect(git(team.repo, "status", "--porcelain")).toBe("");
  expect(await team.pull({ source: `${team.repo}#releases` })).toBe("1.0.0");
  for (const to of ["#main", "nowhere#releases", "https://127.0.0.1/site", team.root]) {
    await expect(team.change(renew, { to })).rejects.toMatchObject({ code: "bad-destination" });
  }
});

test("a commit that fails verification exits 1, and a dry run needs no key; neither writes", async () => {
  const team = await publisher();
  const release = (...args) => skills(["release", "--to", team.to, "--format", "json", ...args], { cwd: team.repo });
  const before = readFileSync(fileEnding(team.to, "timestamp.json"));
  commit(team.repo, blocking(["wipe", "look"], "1.1.0"));
  const failed = await release("--keys", team.options.keys);
  expect([failed.code, failed.json().problems[0].file]).toEqual([1, "library/skills/fence/cases.yaml"]);
  commit(team.repo, blocking(["wipe", "send"], "1.1.0"));
  expect((await release("--dry-run")).json()).toMatchObject({ version: "1.1.0", written: false });
  expect(readFileSync(fileEnding(team.to, "timestamp.json"))).toEqual(before);
});
