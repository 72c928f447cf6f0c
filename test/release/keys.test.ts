import { existsSync, readFileSync, renameSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { signPending } from "../../release/keys/ceremony.ts";
import { initKeys, listKeys, renewRoot, revokeKey, rotateKeys } from "../../release/keys/keys.ts";
import { renew } from "../../release/publish/channels.ts";
import { setOverride } from "../../release/publish/override.ts";
import { skills } from "../support/cli.ts";
import { directory } from "../support/directory.ts";
import { repository } from "../support/git.ts";
import { ask, filesIn, publisher, travel } from "./fixture.ts";

const keyFiles = ({ created }, wanted) => created.filter(({ role }) => role === wanted).map(({ file }) => file);

function handOver(file) {
  const holder = directory();
  renameSync(file, join(holder, basename(file)));
  return holder;
}

test("init prints no private key, and writes them only outside the repository, for their owner alone", async () => {
  const [cwd, keys] = [repository(), join(directory(), "new")];
  const { code, stdout, stderr } = await skills(["keys", "init", "--keys", keys], { cwd });
  expect(code).toBe(0);
  expect(filesIn(keys).map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
  const shown = [stdout, stderr, ...filesIn(cwd).map((file) => readFileSync(file, "latin1"))].join();
  for (const file of filesIn(keys)) expect(shown).not.toContain(readFileSync(file, "utf8").split("\n")[1]);
  await expect(initKeys({ directory: cwd, keys })).rejects.toMatchObject({ code: "keys-exist" });
});

test("keys are refused inside a repository, also through a link, and inside the destination", async () => {
  const [repo, link] = [repository(), join(directory(), "link")];
  symlinkSync(repo, link);
  for (const keys of [repo, join(repo, "a/b"), join(link, "keys")]) {
    await expect(initKeys({ directory: repo, keys })).rejects.toMatchObject({ code: "keys-in-repository" });
  }
  expect(existsSync(join(repo, "trust"))).toBe(false);
  const team = await publisher();
  await expect(team.change(renew, { to: team.options.keys })).rejects.toMatchObject({ code: "keys-in-destination" });
});

test("a threshold that the keys cannot meet is refused before any is written", async () => {
  const keys = directory();
  const attempt = initKeys({ directory: repository(), keys }, { root: { count: 2, threshold: 3 } });
  await expect(attempt).rejects.toThrow("a threshold of 3 cannot be met by 2");
  expect(filesIn(keys)).toEqual([]);
});

test("CI signs with the secret, however its line breaks were stored, and a bad one is not echoed", async () => {
  const team = await publisher();
  const text = readFileSync(keyFiles(team, "release")[0], "utf8");
  onTestFinished(() => vi.unstubAllEnvs());
  for (const lineBreak of ["\n", "\r\n", "\\n", " "]) {
    vi.stubEnv("HARDE_RELEASE_KEY", text.replaceAll("\n", lineBreak));
    expect(await team.change(renew, { keys: undefined })).toMatchObject({ written: true });
  }
  vi.stubEnv("HARDE_RELEASE_KEY", text.slice(0, 80));
  for (const keys of [undefined, text]) {
    const refusal = await team.change(renew, { keys }).catch((error) => error);
    expect(refusal.code).toBe(keys ? "usage" : "bad-key");
    expect(refusal.message).not.toContain(text.slice(30, 50));
  }
  vi.stubEnv("HARDE_RELEASE_KEY", readFileSync(keyFiles(team, "root")[0], "utf8"));
  await expect(team.change(renew, { keys: undefined })).rejects.toMatchObject({ code: "no-key" });
});

test("a client with the first root follows rotations of both roles, signed with only the newest key", async () => {
  const team = await publisher();
  await team.pull();
  const [old] = keyFiles(team, "release").map(handOver);
  await rotateKeys(team.options, "root");
  const keys = handOver(keyFiles(await rotateKeys(team.options), "release")[0]);
  await expect(team.second({ keys: old })).rejects.toMatchObject({ code: "no-key" });
  await team.release({}, { keys });
  expect([await team.pull(), await team.pull({ cache: directory() })]).toEqual(["1.1.0", "1.1.0"]);
  expect(await team.pull({ root: join(team.repo, "trust/root.json"), version: "1.0.0" })).toBe("1.0.0");
});

test("with a threshold, a change waits until enough holders have signed it", async () => {
  const team = await publisher({ quorums: { root: { count: 3, threshold: 2 } } });
  const [first, second] = keyFiles(team, "root").map(handOver);
  const as = (keys) => ({ directory: team.repo, keys });
  const proposed = await rotateKeys(as(first));
  expect(proposed.pending).toBe(true);
  expect((await signPending(as(first))).pending).toBe(true);
  await expect(signPending(as(directory()))).rejects.toMatchObject({ code: "no-key" });
  await expect(renewRoot(as(second))).rejects.toMatchObject({ code: "root-pending" });
  expect(listKeys(team.repo).map(({ version, pending }) => [version, pending])).toEqual([
    [1, false],
    [2, true],
  ]);

  expect((await signPending(as(second))).pending).toBe(false);
  await team.second({ keys: handOver(keyFiles(proposed, "release")[0]) });
  expect(await team.pull()).toBe("1.1.0");
});

test("after a revocation nothing that the thief signed is renewed, and agents move to a fresh build", async () => {
  const team = await publisher();
  await team.change(setOverride({ skill: "fence", tool: "wipe" }, "7d", "by the thief"));
  const guard = await team.guard();
  const session = await guard.session();
  expect((await ask(session, "wipe")).verdict).toBe("allow");

  await revokeKey(team.options, keyFiles(team, "release")[0]);
  await expect(team.change(renew)).rejects.toMatchObject({ code: "revoked-key" });
  expect((await team.release()).version).toBe("1.0.1");
  await guard.release.refresh();
  expect(await ask(session, "wipe")).toMatchObject({ verdict: "block", release: "1.0.1" });
  expect(await team.release()).toMatchObject({ version: "1.0.1", written: false });
});

test("revoking a key that was rotated out earlier still withdraws what it signed", async () => {
  const team = await publisher();
  await rotateKeys(team.options);
  await team.change(renew);
  await revokeKey(team.options, keyFiles(team, "release")[0]);
  await team.release();
  await expect(team.pull({ version: "1.0.0" })).rejects.toMatchObject({ code: "withdrawn" });
});

test("an expired root stops releases until it is renewed", async () => {
  const team = await publisher();
  travel(800);
  await expect(team.change(renew)).rejects.toMatchObject({ code: "expired" });
  await renewRoot(team.options);
  await team.change(renew);
  expect(await team.pull()).toBe("1.0.0");
});

test("a root saved with a BOM and CRLF is the same root, and an edited one is refused", async () => {
  const team = await publisher();
  const committed = join(team.repo, "trust/1.root.json");
  const text = readFileSync(team.root, "utf8");
  for (const file of [team.root, committed]) writeFileSync(file, `\uFEFF${text.replaceAll("\n", "\r\n")}`);
  await team.change(renew);
  expect(await team.pull()).toBe("1.0.0");
  writeFileSync(committed, text.replace(/"expires": "2/, '"expires": "3'));
  await expect(team.change(renew)).rejects.toMatchObject({ code: "bad-root" });
});
