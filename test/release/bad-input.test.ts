import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Metadata } from "@tufjs/models";
import { packTar } from "modern-tar";
import { describe, expect, test } from "vitest";
import { unpack } from "../../release/archive.ts";
import { newKey, signWith } from "../../release/keys/key.ts";
import { revokeKey, rotateKeys } from "../../release/keys/keys.ts";
import { readKeys } from "../../release/keys/store.ts";
import { advance, withdraw } from "../../release/publish/channels.ts";
import { directory } from "../support/directory.ts";
import { backUp, editJson, fileEnding, filesIn, flipByte, host, publisher, travel, verdictOf } from "./fixture.ts";

const timestampOf = ({ to }) => join(to, "metadata/timestamp.json");

function signTimestamp(team, keys) {
  const metadata = Metadata.fromJSON("timestamp", JSON.parse(readFileSync(timestampOf(team), "utf8")));
  metadata.signatures = {};
  signWith(metadata, keys);
  writeFileSync(timestampOf(team), JSON.stringify(metadata));
}

/** Publishes, properly signed, an archive that `skills release` would never make. */
const signArchive = (team, archive) =>
  team.change((catalog) => {
    catalog.releases["1.2.0"] = { commit: "0", published: new Date().toISOString() };
    advance(catalog, "stable", "1.2.0");
    return { summary: "Odd", added: new Map([["1.2.0.tar", archive]]) };
  });

const entry = (header, body = "") => packTar([{ header: { size: body.length, ...header }, body: body || undefined }]);

async function signEdited(team, edit) {
  const files = await unpack(readFileSync(fileEnding(team.to, "1.1.0.tar")));
  const library = JSON.parse(Buffer.from(files.get("library.json")).toString());
  edit(library.skills[0]);
  await signArchive(team, await entry({ name: "library.json" }, JSON.stringify(library)));
}

const newerApi = (team) => signEdited(team, ({ manifest }) => (manifest.api = 99));

/** Its header claims a gigabyte. */
async function oversized() {
  const archive = Buffer.from(await entry({ name: "library.json" }, "{}"));
  archive.write((2 ** 30).toString(8).padStart(11, "0"), 124);
  archive.fill(" ", 148, 156);
  const sum = archive.subarray(0, 512).reduce((total, byte) => total + byte, 0);
  archive.write(`${sum.toString(8).padStart(6, "0")}\0 `, 148);
  return archive;
}

const copy = (team, from, onto) => cpSync(fileEnding(team.to, from), fileEnding(team.to, onto));

const FAULTS = [
  ["a changed byte in the archive", "archive-changed", (team) => flipByte(fileEnding(team.to, "1.1.0.tar"))],
  [
    "a changed byte in the timestamp",
    "metadata-changed",
    (team) => editJson(timestampOf(team), ({ signed }) => signed.version++),
  ],
  [
    "a changed byte in the list of releases",
    "metadata-changed",
    (team) => flipByte(fileEnding(team.to, "2.targets.json")),
  ],
  ["no signature", "unsigned", (team) => signTimestamp(team, [])],
  ["the wrong key", "wrong-key", (team) => signTimestamp(team, [newKey(), newKey()])],
  [
    "too few signatures",
    "too-few-signatures",
    (team) => editJson(timestampOf(team), ({ signatures }) => signatures.pop()),
  ],
  ["expired metadata", "expired", () => travel(15)],
  ["another release's list", "mixed", (team) => copy(team, "1.targets.json", "2.targets.json")],
  ["another release's snapshot", "mixed", (team) => copy(team, "1.snapshot.json", "2.snapshot.json")],
  ["another release's archive", "mixed", (team) => copy(team, "1.0.0.tar", "1.1.0.tar")],
  ["a missing archive", "missing", (team) => rmSync(fileEnding(team.to, "1.1.0.tar"))],
  ["an archive with ..", "archive-path", async (team) => signArchive(team, await entry({ name: "a/../../b" }, "x"))],
  [
    "an archive with a link",
    "archive-link",
    async (team) => signArchive(team, await entry({ name: "a", type: "symlink", linkname: "b" })),
  ],
  ["an archive with more content than declared", "archive-size", async (team) => signArchive(team, await oversized())],
  ["a release for a newer skill API", "newer-api", newerApi],
  [
    "an archive that lacks a skill's data",
    "bad-archive",
    (team) => signEdited(team, ({ data }) => (data["a.json"] = "0")),
  ],
  [
    "a revoked key",
    "revoked-key",
    async (team) => {
      const stolen = readKeys(team.options.keys);
      const [one, two] = team.created.filter(({ role }) => role === "release");
      for (const { file } of [one, two]) await revokeKey(team.options, file);
      await team.release();
      signTimestamp(
        team,
        stolen.filter(({ id }) => [one, two].some(({ file }) => file.includes(id.slice(0, 12)))),
      );
    },
  ],
];

describe.each(FAULTS)("%s", (_name, code, spoil) => {
  test(`is refused as ${code}: the last good release stays, and without one nothing opens`, async () => {
    const team = await publisher({ quorums: { release: { threshold: 2 } } });
    const running = await team.guard();
    await team.second();
    await spoil(team);

    expect(await running.release.refresh()).toMatchObject({ release: "1.0.0", stale: true, problem: { code } });
    await expect(team.pull()).rejects.toMatchObject({ code });
    for (const guard of [running, await team.guard()]) {
      expect([await verdictOf(guard, "wipe"), await verdictOf(guard, "send")]).toEqual(["block", "allow"]);
    }
    await expect(team.guard({ cache: directory() })).rejects.toMatchObject({ code });
  });
});

test("a release for a newer skill API is refused by the skill's name", async () => {
  const team = await publisher();
  await team.second();
  await newerApi(team);
  await expect(team.pull()).rejects.toThrow("fence needs skill API 99");
});

test("an older release that is replayed is refused, also after a restart and from a mirror", async () => {
  const team = await publisher();
  const replay = backUp(team.to);
  await team.second();
  await team.pull();
  replay();
  await expect(team.pull()).rejects.toMatchObject({ code: "replayed" });
  const guard = await team.guard({ source: (await host(team.to)).url });
  expect(await guard.release.refresh()).toMatchObject({ release: "1.1.0", problem: { code: "replayed" } });
});

test("a withdrawn release is refused when it is asked for by name", async () => {
  const team = await publisher();
  await team.second();
  await team.pull();
  await team.change(withdraw("1.1.0", "it blocks the mail"));
  await expect(team.pull({ version: "1.1.0" })).rejects.toMatchObject({
    code: "withdrawn",
    message: /blocks the mail/,
  });
  expect(await team.pull()).toBe("1.0.0");
});

test.each(["1.0.0.tar", "Z.json"])(
  "a changed byte in the cache (%s) is never run, and a pull repairs it",
  async (end) => {
    const team = await publisher();
    await team.pull();
    flipByte(
      end === "Z.json" ? filesIn(team.cache).find((file) => /\/[\d-]+\.json$/.test(file)) : fileEnding(team.cache, end),
    );
    await expect(team.guard({ source: directory() })).rejects.toMatchObject({ code: "bad-cache" });
    expect(await team.pull()).toBe("1.0.0");
    expect(await verdictOf(await team.guard({ source: directory() }), "wipe")).toBe("block");
  },
);

function flood(response) {
  const more = () => response.write(Buffer.alloc(2 ** 16), (error) => error || setImmediate(more));
  more();
}

function trickle(response) {
  const timer = setInterval(() => response.write(" "), 10);
  response.on("close", () => clearInterval(timer));
}

test.each([
  ["an endless archive", "too-long", ".tar", flood],
  ["endless metadata", "too-long", "timestamp.json", flood],
  ["a download that stops", "stalled", ".tar", (response) => response.write("x")],
  ["a server that never answers", "stalled", "timestamp.json", () => {}],
  ["a download that trickles", "stalled", ".tar", trickle],
])("%s is refused as %s", async (_name, code, end, answer) => {
  const team = await publisher();
  await team.pull();
  await team.second();
  const { url } = await host(team.to, (request, response) => request.url.endsWith(end) && [answer(response)]);
  const guard = await team.guard({ source: url, timeout: code === "stalled" ? 150 : "15s" });
  expect(await guard.release.refresh()).toMatchObject({ release: "1.0.0", problem: { code } });
});

test("a trust root must be given, and must be this publisher's", async () => {
  const [team, stranger] = [await publisher(), await publisher({ name: "stranger" })];
  await expect(team.guard({ root: undefined })).rejects.toMatchObject({ code: "bad-root" });
  await expect(team.guard({ root: stranger.root })).rejects.toMatchObject({ code: "wrong-key" });
  const refusal = await team.guard({ root: team.created[0].file }).catch((error) => error);
  expect(refusal.code).toBe("bad-root");
  expect(refusal.message).not.toContain("BEGIN");
});

test("a root that the trusted root keys did not sign is refused", async () => {
  const [team, stranger] = [await publisher(), await publisher({ name: "stranger" })];
  await rotateKeys(stranger.options, "root");
  cpSync(join(stranger.repo, "trust/2.root.json"), join(team.to, "metadata/2.root.json"));
  await expect(team.pull()).rejects.toMatchObject({ code: "wrong-key" });
});
